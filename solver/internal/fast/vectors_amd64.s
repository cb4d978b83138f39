// The rules of board.go and portable.go, which say why each is true, with AVX2.
// A pass treats every digit and band, changed or not: that is cheaper than the
// wrongly predicted branches of choosing among them.
//
// Y0, Y1 and Y2 hold a band each, with the digits 1 to 8 in their lanes. NINES
// holds the digit 9, with the bands 0, 1, 2 and 0 again in each of its halves.

#include "go_asm.h"
#include "textflag.h"

#define NINES      Y3
#define FITTED_SUM   Y4
#define WHOLE_BAND Y5

#define CONSTANT(name, value) \
	DATA name+0(SB)/8, $((value)*0x100000001); DATA name+8(SB)/8, $((value)*0x100000001); \
	DATA name+16(SB)/8, $((value)*0x100000001); DATA name+24(SB)/8, $((value)*0x100000001); \
	GLOBL name(SB), RODATA|NOPTR, $32

CONSTANT(wholeBand<>, const_wholeBand)
CONSTANT(guards<>, const_guards)
CONSTANT(triadStarts<>, const_triadStarts)
CONSTANT(boxesOnce<>, const_boxesOnce)
CONSTANT(boxesTwice<>, const_boxesTwice)
CONSTANT(columnsOnce<>, const_columnsOnce)
CONSTANT(columnsTwice<>, const_columnsTwice)

// Three swaps, of ever larger blocks of lanes, bring each lane all the others.
#define SWAP1(from, to) VPSHUFD $0xb1, from, to
#define SWAP2(from, to) VPSHUFD $0x4e, from, to
#define SWAP4(from, to) VPERM2I128 $1, from, from, to

// For a vector laid out as NINES is: SPREAD copies one band to every lane, and
// GATHER sets one band from a vector whose lanes are all the same.
#define SPREAD(band, from, to) VPSHUFD $(0x55*band), from, to
#define GATHER(band, from, to) VPBLENDD $(0x11*(0x9>>(4*band)|1<<band)), from, to, to

// OTHERS sets each lane of Y7 to the cells that the other eight digits have, of
// x and of nines. It gathers in Y10 the same for the nines.
#define OTHERS(band, x, nines) \
	SWAP1(x, Y7); VPOR x, Y7, Y8; \
	SWAP2(Y8, Y9); VPOR Y9, Y7, Y7; VPOR Y9, Y8, Y8; \
	SPREAD(band, nines, Y9); VPOR Y9, Y7, Y7; \
	SWAP4(Y8, Y9); VPOR Y9, Y7, Y7; VPOR Y9, Y8, Y8; \
	GATHER(band, Y8, Y10)

// ROWS turns the guard bits of y into their whole rows.
#define ROWS(y) VPAND guards<>(SB), y, y; VPSRLD $9, y, Y9; VPSUBD Y9, y, y

// Adding WHOLE_BAND takes 1 from each row, and sets its guard unless it was empty.
#define NAKED_SINGLES(x, others) \
	VPANDN x, others, Y6; \
	VPADDD WHOLE_BAND, Y6, Y7; VPANDN Y6, Y7, Y6; \
	ROWS(Y7); VPANDN x, Y7, x; VPOR Y6, x, x

// ALL_NAKED_SINGLES also leaves if a cell has no candidate.
#define ALL_NAKED_SINGLES \
	OTHERS(0, Y0, NINES); NAKED_SINGLES(Y0, Y7); \
	OTHERS(1, Y1, NINES); NAKED_SINGLES(Y1, Y7); \
	OTHERS(2, Y2, NINES); NAKED_SINGLES(Y2, Y7); \
	VPOR NINES, Y10, Y6; VPTEST WHOLE_BAND, Y6; JCC contradiction; \
	NAKED_SINGLES(NINES, Y10)

// ALONE finds the cells of x that are alone in their rows.
#define ALONE(x, to) \
	VPADDD WHOLE_BAND, x, to; VPAND x, to, to; \
	VPADDD WHOLE_BAND, to, to; ROWS(to); VPANDN x, to, to

#define HIDDEN_SINGLES(band, x) ALONE(x, Y6); OTHERS(band, Y6, Y11); VPANDN x, Y7, x

// TURN is one result of turn: x>>right where mask is set, and x<<left elsewhere.
#define TURN(x, right, left, mask, to) \
	VPSRLD $right, x, to; VPSLLD $left, x, Y9; VPXOR Y9, to, to; VPAND mask(SB), to, to; VPXOR Y9, to, to

// TURN_ROWS is turnRowsOnce or turnRowsTwice.
#define TURN_ROWS(x, right, to) VPSLLD $(30-right), x, Y9; VPSRLD $right, x, to; VPOR Y9, to, to

// FIT_TRIADS is the heart of fitBand, on the triads in Y6. It pairs each row
// with the next, and then turns the pairs.
#define FIT_TRIADS \
	TURN(Y6, 3, 6, boxesOnce<>, Y10); TURN(Y6, 6, 3, boxesTwice<>, Y11); \
	VPAND WHOLE_BAND, Y10, Y10; VPAND WHOLE_BAND, Y11, Y11; \
	TURN_ROWS(Y11, 10, Y7); VPAND Y10, Y7, Y7; \
	TURN_ROWS(Y10, 10, Y8); VPAND Y11, Y8, Y8; VPOR Y8, Y7, Y7; \
	TURN_ROWS(Y7, 10, Y7); VPAND Y7, Y6, Y6

// TRIADS marks each triad that has a cell of x, at its first bit.
#define TRIADS(x, to) VPSRLD $1, x, to; VPSRLD $2, x, Y9; VPOR x, to, to; VPOR Y9, to, to; VPAND triadStarts<>(SB), to, to

// KEEP_TRIADS leaves in x only the triads that are marked in triads.
#define KEEP_TRIADS(triads, x) VPSLLD $3, triads, Y9; VPSUBD triads, Y9, Y9; VPAND Y9, x, x

#define FIT_BAND(x) TRIADS(x, Y6); FIT_TRIADS; KEEP_TRIADS(Y6, x)

// A triad has three bits and needs one, so FIT_BANDS gives each band one of
// them, and fits all three bands for the price of one.
#define FIT_BANDS \
	TRIADS(Y0, Y6); TRIADS(Y1, Y7); TRIADS(Y2, Y8); \
	VPADDD Y7, Y7, Y7; VPSLLD $2, Y8, Y8; VPOR Y7, Y6, Y6; VPOR Y8, Y6, Y6; \
	FIT_TRIADS; \
	VPSRLD $1, Y6, Y7; VPSRLD $2, Y6, Y8; \
	VPAND triadStarts<>(SB), Y6, Y6; VPAND triadStarts<>(SB), Y7, Y7; VPAND triadStarts<>(SB), Y8, Y8; \
	KEEP_TRIADS(Y6, Y0); KEEP_TRIADS(Y7, Y1); KEEP_TRIADS(Y8, Y2)

#define TURNED_COLUMNS(x, once, twice) \
	TURN_ROWS(x, 10, Y6); TURN_ROWS(x, 20, Y7); VPOR x, Y6, Y6; VPOR Y7, Y6, Y6; \
	TURN(Y6, 1, 2, columnsOnce<>, once); TURN(Y6, 2, 1, columnsTwice<>, twice)

#define FIT_STACK(x, y1, y2, z1, z2) \
	VPAND y1, z2, Y6; VPAND y2, z1, Y7; VPOR Y7, Y6, Y6; VPAND Y6, x, x

// Masks only ever lose bits, so their sum is the same only if they all are.
#define SUM(to) VPADDD Y0, Y1, to; VPADDD Y2, NINES, Y9; VPADDD Y9, to, to

// MERGE adds up the tallies of two blocks of lanes: the cells with at least
// one candidate are in Y6, with two in Y7, and with three in Y8.
#define MERGE(swap) \
	swap(Y6, Y10); swap(Y7, Y11); \
	VPAND Y7, Y10, Y9; VPOR Y9, Y8, Y8; swap(Y8, Y9); VPOR Y9, Y8, Y8; \
	VPAND Y6, Y10, Y9; VPOR Y11, Y7, Y7; VPOR Y9, Y7, Y7; \
	VPOR Y10, Y6, Y6

// TALLY gathers a band's tally of the digits 1 to 8 in Y12, Y13 and Y14.
#define TALLY(band, x) \
	SWAP1(x, Y10); VPOR x, Y10, Y6; VPAND x, Y10, Y7; VPXOR Y8, Y8, Y8; \
	MERGE(SWAP2); MERGE(SWAP4); \
	GATHER(band, Y6, Y12); GATHER(band, Y7, Y13); GATHER(band, Y8, Y14)

// func propagateVectors(b *board, t *tally) bool
TEXT ·propagateVectors(SB), NOSPLIT, $32-17
	MOVQ        b+0(FP), DI
	MOVQ        t+8(FP), SI
	VMOVDQU     wholeBand<>(SB), WHOLE_BAND
	VMOVDQU     (DI), Y0
	VMOVDQU     36(DI), Y1
	VMOVDQU     72(DI), Y2
	VPBROADCASTD 32(DI), NINES
	VPBROADCASTD 68(DI), Y6
	VPBROADCASTD 104(DI), Y7
	GATHER(1, Y6, NINES)
	GATHER(2, Y7, NINES)
	ALL_NAKED_SINGLES
	SUM(Y6)

pass:
	VMOVDQU Y6, unfittedSum-32(SP)
	FIT_BANDS
	FIT_BAND(NINES)

	TURNED_COLUMNS(Y0, Y10, Y11)
	TURNED_COLUMNS(Y1, Y12, Y13)
	TURNED_COLUMNS(Y2, Y14, Y15)
	FIT_STACK(Y0, Y12, Y13, Y14, Y15)
	FIT_STACK(Y1, Y10, Y11, Y14, Y15)
	FIT_STACK(Y2, Y10, Y11, Y12, Y13)
	TURNED_COLUMNS(NINES, Y10, Y11)
	VPSHUFD $0x49, Y10, Y12 // the next band
	VPSHUFD $0x49, Y11, Y13
	VPSHUFD $0x92, Y10, Y14 // and the one after
	VPSHUFD $0x92, Y11, Y15
	FIT_STACK(NINES, Y12, Y13, Y14, Y15)

	// A digit with no place in one band has by now lost its places in all.
	VPMINUD  Y0, NINES, Y6
	VPXOR    Y7, Y7, Y7
	VPCMPEQD Y7, Y6, Y6
	VPTEST   Y6, Y6
	JNZ      contradiction

	SUM(FITTED_SUM)
	ALONE(NINES, Y11)
	HIDDEN_SINGLES(0, Y0)
	HIDDEN_SINGLES(1, Y1)
	HIDDEN_SINGLES(2, Y2)
	VPANDN NINES, Y10, NINES
	ALL_NAKED_SINGLES

	// Once the singles change nothing, another pass seldom repays its cost.
	SUM(Y6)
	VPXOR  Y6, FITTED_SUM, Y7
	VPTEST Y7, Y7
	JNZ    pass

	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 36(DI)
	VMOVDQU Y2, 72(DI)
	VMOVD   X3, 32(DI)
	VPEXTRD $1, X3, 68(DI)
	VPEXTRD $2, X3, 104(DI)

	TALLY(0, Y0)
	TALLY(1, Y1)
	TALLY(2, Y2)
	VPAND   X3, X13, X6
	VPOR    X6, X14, X14
	VPAND   X3, X12, X6
	VPOR    X6, X13, X13

	// But a full board is a solution only once a whole pass has left it alone.
	VPTEST  X13, X13
	JNZ     done
	VMOVDQA FITTED_SUM, Y6
	VPXOR   unfittedSum-32(SP), Y6, Y7
	VPTEST  Y7, Y7
	JNZ     pass

done:
	VMOVQ   X13, tally_two(SI)
	VPEXTRD $2, X13, (tally_two+8)(SI)
	VMOVQ   X14, tally_three(SI)
	VPEXTRD $2, X14, (tally_three+8)(SI)
	MOVB    $1, ret+16(FP)
	VZEROUPPER
	RET

contradiction:
	MOVB $0, ret+16(FP)
	VZEROUPPER
	RET

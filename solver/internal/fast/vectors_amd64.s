// The rules of board.go, which says why each is true, with a band in a vector
// and a digit in each lane. A pass treats every digit and band, changed or not:
// that is cheaper than the wrongly predicted branches of choosing among them.

#include "go_asm.h"
#include "textflag.h"

// Truth tables for VPTERNLOGD $table, c, b, a, which leaves its result in a.
#define A_OR_B_OR_C      $0xfe
#define A_OR_B_AND_C     $0xf8 // a | b&c
#define A_OR_B_XOR_C     $0xf6 // a | (b^c)
#define A_AND_EITHER     $0xe0 // a & (b|c)
#define A_WHERE_C_ELSE_B $0xe4
#define A_LESS_B_OR_C    $0xba // a&^b | c

#define WHOLE_BAND    Z16
#define GUARDS        Z17
#define TRIAD_STARTS  Z19
#define BOXES_ONCE    Z20
#define BOXES_TWICE   Z21
#define COLUMNS_ONCE  Z22
#define COLUMNS_TWICE Z23

#define SPLAT(value, z) MOVL $value, AX; VPBROADCASTD AX, z

// Four swaps, of ever larger blocks of lanes, bring each lane all the others.
#define SWAP1(from, to) VPSHUFD $0xb1, from, to
#define SWAP2(from, to) VPSHUFD $0x4e, from, to
#define SWAP4(from, to) VSHUFI32X4 $0xb1, from, from, to
#define SWAP8(from, to) VSHUFI32X4 $0x4e, from, from, to

// OTHERS sets each lane of Z7 to the union of the other lanes of x.
#define OTHERS(x) \
	SWAP1(x, Z7); VPORD x, Z7, Z8; \
	SWAP2(Z8, Z9); VPORD Z9, Z7, Z7; VPORD Z9, Z8, Z8; \
	SWAP4(Z8, Z9); VPORD Z9, Z7, Z7; VPORD Z9, Z8, Z8; \
	SWAP8(Z8, Z9); VPORD Z9, Z7, Z7

// ROWS turns the guard bits of z into their whole rows.
#define ROWS(z) VPANDD GUARDS, z, z; VPSRLD $9, z, Z9; VPSUBD Z9, z, z

// TURN is one result of turn: x>>right where mask is set, and x<<left elsewhere.
#define TURN(x, right, left, mask, to) \
	VPSRLD $right, x, to; VPSLLD $left, x, Z9; VPTERNLOGD A_WHERE_C_ELSE_B, mask, Z9, to

// NAKED_SINGLES also clears from Z24 each cell that has no candidate. Adding
// WHOLE_BAND takes 1 from each row, and sets its guard unless it was empty.
#define NAKED_SINGLES(x) \
	OTHERS(x); VPTERNLOGD A_AND_EITHER, x, Z7, Z24; \
	VPANDND x, Z7, Z6; \
	VPADDD WHOLE_BAND, Z6, Z7; VPANDND Z6, Z7, Z6; \
	ROWS(Z7); VPTERNLOGD A_LESS_B_OR_C, Z6, Z7, x

#define HIDDEN_SINGLES(x) \
	VPADDD WHOLE_BAND, x, Z6; VPANDD x, Z6, Z6; \
	VPADDD WHOLE_BAND, Z6, Z6; ROWS(Z6); VPANDND x, Z6, Z6; \
	OTHERS(Z6); VPANDND x, Z7, x

// CROSS sets to = turnRowsOnce(a) & turnRowsTwice(b).
#define CROSS(a, b, to) \
	VPSRLD $10, a, to; VPSLLD $20, a, Z9; VPORD Z9, to, to; \
	VPSRLD $20, b, Z8; VPSLLD $10, b, Z9; VPTERNLOGD A_AND_EITHER, Z8, Z9, to

#define FIT_BAND(x) \
	VPSRLD $1, x, Z6; VPSRLD $2, x, Z7; VPTERNLOGD A_OR_B_OR_C, x, Z7, Z6; VPANDD TRIAD_STARTS, Z6, Z6; \
	TURN(Z6, 3, 6, BOXES_ONCE, Z10); TURN(Z6, 6, 3, BOXES_TWICE, Z11); \
	CROSS(Z10, Z11, Z12); CROSS(Z11, Z10, Z13); VPTERNLOGD A_AND_EITHER, Z12, Z13, Z6; \
	VPSLLD $3, Z6, Z7; VPSUBD Z6, Z7, Z7; VPANDD Z7, x, x

#define TURNED_COLUMNS(x, once, twice) \
	VPSRLD $10, x, Z6; VPSLLD $20, x, Z7; VPTERNLOGD A_OR_B_OR_C, x, Z7, Z6; \
	VPSRLD $20, x, Z7; VPSLLD $10, x, Z8; VPTERNLOGD A_OR_B_OR_C, Z8, Z7, Z6; \
	TURN(Z6, 1, 2, COLUMNS_ONCE, once); TURN(Z6, 2, 1, COLUMNS_TWICE, twice)

#define FIT_STACK(x, y1, y2, z1, z2) \
	VPANDD y1, z2, Z6; VPTERNLOGD A_OR_B_AND_C, y2, z1, Z6; VPANDD Z6, x, x

// MERGE adds up the tallies of two blocks of lanes: the cells with at least
// one candidate are in Z6, with two in Z7, and with three in Z8.
#define MERGE(swap) \
	swap(Z6, Z10); swap(Z7, Z11); swap(Z8, Z12); \
	VPORD Z12, Z8, Z8; VPTERNLOGD A_OR_B_AND_C, Z6, Z11, Z8; VPTERNLOGD A_OR_B_AND_C, Z7, Z10, Z8; \
	VPORD Z11, Z7, Z7; VPTERNLOGD A_OR_B_AND_C, Z6, Z10, Z7; \
	VPORD Z10, Z6, Z6

#define TALLY(x, band) \
	SWAP1(x, Z10); VPORD x, Z10, Z6; VPANDD x, Z10, Z7; VPXORD Z8, Z8, Z8; \
	MERGE(SWAP2); MERGE(SWAP4); MERGE(SWAP8); \
	VMOVD X7, (tally_two+4*band)(SI); VMOVD X8, (tally_three+4*band)(SI)

// func propagateVectors(b *board, t *tally) bool
TEXT ·propagateVectors(SB), NOSPLIT, $0-17
	MOVQ b+0(FP), DI
	MOVQ t+8(FP), SI
	SPLAT(const_wholeBand, WHOLE_BAND)
	SPLAT(const_guards, GUARDS)
	SPLAT(const_triadStarts, TRIAD_STARTS)
	SPLAT(const_boxesOnce, BOXES_ONCE)
	SPLAT(const_boxesTwice, BOXES_TWICE)
	SPLAT(const_columnsOnce, COLUMNS_ONCE)
	SPLAT(const_columnsTwice, COLUMNS_TWICE)
	MOVL      $0x1ff, AX
	KMOVW     AX, K1     // the lanes that hold digits
	VMOVDQU32 (DI), Z0
	VMOVDQU32 64(DI), Z1
	VMOVDQU32 128(DI), Z2
	VMOVDQA32 WHOLE_BAND, Z24

pass:
	VMOVDQA32 Z0, Z3
	VMOVDQA32 Z1, Z4
	VMOVDQA32 Z2, Z5
	NAKED_SINGLES(Z0)
	NAKED_SINGLES(Z1)
	NAKED_SINGLES(Z2)
	FIT_BAND(Z0)
	FIT_BAND(Z1)
	FIT_BAND(Z2)
	TURNED_COLUMNS(Z0, Z26, Z27)
	TURNED_COLUMNS(Z1, Z28, Z29)
	TURNED_COLUMNS(Z2, Z30, Z31)
	FIT_STACK(Z0, Z28, Z29, Z30, Z31)
	FIT_STACK(Z1, Z26, Z27, Z30, Z31)
	FIT_STACK(Z2, Z26, Z27, Z28, Z29)

	// A digit with no place in one band has by now lost its places in all.
	VPTESTNMD Z0, Z0, K1, K2
	VPCMPD    $4, WHOLE_BAND, Z24, K3 // not equal
	KORTESTW  K2, K3
	JNZ       contradiction

	HIDDEN_SINGLES(Z0)
	HIDDEN_SINGLES(Z1)
	HIDDEN_SINGLES(Z2)
	VPXORD     Z0, Z3, Z3
	VPTERNLOGD A_OR_B_XOR_C, Z1, Z4, Z3
	VPTERNLOGD A_OR_B_XOR_C, Z2, Z5, Z3
	VPTESTMD   Z3, Z3, K2
	KORTESTW   K2, K2
	JNZ        pass

	VMOVDQU32 Z0, (DI)
	VMOVDQU32 Z1, 64(DI)
	VMOVDQU32 Z2, 128(DI)
	TALLY(Z0, 0)
	TALLY(Z1, 1)
	TALLY(Z2, 2)
	MOVB $1, ret+16(FP)
	VZEROUPPER
	RET

contradiction:
	MOVB $0, ret+16(FP)
	VZEROUPPER
	RET

// BAND_MASKS puts a band's 27 cells in K1, and their bits of a board's mask in R8.
#define BAND_MASKS MOVL $(1<<27-1), AX; KMOVD AX, K1; MOVL $const_wholeBand, R8

// LOAD_DIGIT collects the lowest bit of each cell of Z1, and moves on to the next.
#define LOAD_DIGIT(d) \
	VPTESTMW Z2, Z1, K2; KMOVD K2, AX; PDEPL R8, AX, AX; MOVL AX, (4*d)(DI); VPSRLW $1, Z1, Z1

// func loadVectors(b *board, grid *sudoku.Grid, marks *candidates)
TEXT ·loadVectors(SB), NOSPLIT, $0-24
	MOVQ b+0(FP), DI
	MOVQ grid+8(FP), SI
	MOVQ marks+16(FP), DX
	BAND_MASKS
	SPLAT(0x10001, Z2) // 1 in each cell
	MOVL $3, CX

band:
	VMOVDQU8.Z  (SI), K1, Y0
	VMOVDQU16.Z (DX), K1, Z1
	VPMOVZXBW   Y0, Z0
	VPTESTMW    Z0, Z0, K2
	VPSUBW      Z2, Z0, Z0
	VPSLLVW     Z0, Z2, K2, Z1 // a filled cell allows its digit alone
	LOAD_DIGIT(0); LOAD_DIGIT(1); LOAD_DIGIT(2)
	LOAD_DIGIT(3); LOAD_DIGIT(4); LOAD_DIGIT(5)
	LOAD_DIGIT(6); LOAD_DIGIT(7); LOAD_DIGIT(8)
	ADDQ $27, SI
	ADDQ $54, DX
	ADDQ $64, DI
	DECL CX
	JNZ  band
	VZEROUPPER
	RET

#define STORE_DIGIT(d) \
	MOVL (4*d)(SI), AX; PEXTL R8, AX, AX; KMOVD AX, K2; MOVL $(d+1), AX; VPBROADCASTB AX, K2, Y0

// func storeVectors(b *board, grid *sudoku.Grid)
TEXT ·storeVectors(SB), NOSPLIT, $0-16
	MOVQ b+0(FP), SI
	MOVQ grid+8(FP), DI
	BAND_MASKS
	MOVL $3, CX

band:
	STORE_DIGIT(0); STORE_DIGIT(1); STORE_DIGIT(2)
	STORE_DIGIT(3); STORE_DIGIT(4); STORE_DIGIT(5)
	STORE_DIGIT(6); STORE_DIGIT(7); STORE_DIGIT(8)
	VMOVDQU8 Y0, K1, (DI)
	ADDQ     $64, SI
	ADDQ     $27, DI
	DECL     CX
	JNZ      band
	VZEROUPPER
	RET

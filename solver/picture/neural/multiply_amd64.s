#include "textflag.h"

// Adds one number of a, times the 16 of b in Y8 and Y9, to a row's sums.
#define STEP(factor, low, high) \
	VBROADCASTSS factor, Y10;   \
	VFMADD231PS  Y8, Y10, low;  \
	VFMADD231PS  Y9, Y10, high

// Adds a row's sums to c, and moves to the next row.
#define STORE(low, high) \
	VADDPS  (DI), low, low;     \
	VADDPS  32(DI), high, high; \
	VMOVUPS low, (DI);          \
	VMOVUPS high, 32(DI);       \
	ADDQ    R10, DI

// func vectorBlock(c, a, b *float32, rowStep, colStep, k, n int)
TEXT ·vectorBlock(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	MOVQ rowStep+24(FP), R8
	MOVQ colStep+32(FP), R9
	MOVQ k+40(FP), CX
	MOVQ n+48(FP), R10
	SHLQ $2, R8
	SHLQ $2, R9
	SHLQ $2, R10
	LEAQ (R8)(R8*2), R11
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	VXORPS Y4, Y4, Y4
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7

next:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	STEP((SI), Y0, Y1)
	STEP((SI)(R8*1), Y2, Y3)
	STEP((SI)(R8*2), Y4, Y5)
	STEP((SI)(R11*1), Y6, Y7)
	ADDQ R9, SI
	ADDQ R10, BX
	DECQ CX
	JNZ  next

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	VZEROUPPER
	RET

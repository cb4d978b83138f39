package neural

import "golang.org/x/sys/cpu"

func block(c, a, b []float32, rowStep, colStep, k, n int) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		vectorBlock(&c[0], &a[0], &b[0], rowStep, colStep, k, n)
		return
	}
	plainBlock(c, a, b, rowStep, colStep, k, n)
}

// vectorBlock does what plainBlock does, with AVX2. Training spends most of its time here.
//
//go:noescape
func vectorBlock(c, a, b *float32, rowStep, colStep, k, n int)

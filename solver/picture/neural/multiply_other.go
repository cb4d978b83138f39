//go:build !amd64

package neural

func block(c, a, b []float32, rowStep, colStep, k, n int) {
	plainBlock(c, a, b, rowStep, colStep, k, n)
}

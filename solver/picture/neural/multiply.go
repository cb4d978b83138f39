package neural

// matrix is a view of some numbers. Swapping its steps transposes it.
type matrix struct {
	data             []float32
	rowStep, colStep int
}

// multiply adds a×b to c, where a is m×k, b is k×n and c is m×n, and b and c lie
// row by row. m must be a multiple of 4, and n of 16.
func multiply(c []float32, a matrix, b []float32, m, k, n int) {
	const depth = 256 // so much of b stays in the cache
	_, _, _ = c[m*n-1], a.data[(m-1)*a.rowStep+(k-1)*a.colStep], b[k*n-1]
	for p := 0; p < k; p += depth {
		for j := 0; j < n; j += 16 {
			for i := 0; i < m; i += 4 {
				block(c[i*n+j:], a.data[i*a.rowStep+p*a.colStep:], b[p*n+j:], a.rowStep, a.colStep, min(depth, k-p), n)
			}
		}
	}
}

// plainBlock does 4 rows and 16 columns of multiply.
func plainBlock(c, a, b []float32, rowStep, colStep, k, n int) {
	for i := range 4 {
		to := (*[16]float32)(c[i*n:])
		for p := range k {
			if factor := a[i*rowStep+p*colStep]; factor != 0 {
				from := (*[16]float32)(b[p*n:])
				for j := 0; j < 16; j += 4 {
					to[j] += factor * from[j]
					to[j+1] += factor * from[j+1]
					to[j+2] += factor * from[j+2]
					to[j+3] += factor * from[j+3]
				}
			}
		}
	}
}

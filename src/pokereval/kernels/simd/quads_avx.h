/* These operations work on a quad, which is four doubles. AVX-512 uses these too, since wider sums would round
   differently. */
typedef __m256d quad;

OPERATION quad load_quad(const double *from) { return _mm256_loadu_pd(from); }
OPERATION void store_quad(double *to, quad a) { _mm256_storeu_pd(to, a); }
OPERATION quad zero_quad(void) { return _mm256_setzero_pd(); }
OPERATION quad add_quads(quad a, quad b) { return _mm256_add_pd(a, b); }
OPERATION quad subtract_quads(quad a, quad b) { return _mm256_sub_pd(a, b); }
OPERATION quad multiply_quads(quad a, quad b) { return _mm256_mul_pd(a, b); }

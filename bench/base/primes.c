#include "bench/base/primes.h"

#include <gmp.h>

int64_t prime_up_to(int64_t n, int64_t least) {
    mpz_t number;
    mpz_init_set_si(number, n);
    /* Below 2^64, GMP's test is known to make no mistake. */
    while (mpz_cmp_si(number, least) >= 0 && mpz_probab_prime_p(number, 1) == 0) {
        mpz_sub_ui(number, number, 1);
    }
    const int64_t prime = mpz_get_si(number);
    mpz_clear(number);
    return prime >= least ? prime : n;
}

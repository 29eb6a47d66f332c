#include "bench/model/stats/student.h"

#include <math.h>
#include <stdbool.h>

/* For whole degrees of freedom the distribution is a finite series in the cosine of this angle. */
double student_tail(double t, int32_t degrees) {
    const double angle = atan(fabs(t) / sqrt(degrees));
    const bool odd = degrees % 2 == 1;
    double sum = 0;
    double term = odd ? cos(angle) : 1;
    for (int32_t power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
        sum += term;
        term *= cos(angle) * cos(angle) * (power + 1) / (power + 2);
    }
    if (odd) {
        return 1 - (angle + sin(angle) * sum) / M_PI_2;
    }
    return 1 - sin(angle) * sum;
}

/* This is the Cornish-Fisher series in 1 / degrees. It is within 0.1% from 5 degrees of freedom up. */
double student_975(double degrees) {
    return NORMAL_975 +
           (2.372272 + (2.822499 + (2.555850 + 1.589534 / degrees) / degrees) / degrees) / degrees;
}

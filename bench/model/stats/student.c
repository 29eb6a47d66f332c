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

/* Bisects the tail. The answer is largest for one degree of freedom, where it is 12.7. */
double student_975(int32_t degrees) {
    enum { HALVINGS = 50 };
    double low = 0;
    double high = 16;
    for (int32_t i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        if (student_tail(middle, degrees) > 0.05) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return high;
}

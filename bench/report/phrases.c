#include "bench/report/phrases.h"

/* Between runs, no timing here is good for more. */
enum { MAX_DIGITS = 3, DIGITS_WITHOUT_INTERVAL = 2 };

int32_t deserved_digits(Estimate estimate) {
    const double margin = (estimate.high - estimate.low) / 2;
    if (!(margin >= 0) || !(estimate.value > 0)) {
        return DIGITS_WITHOUT_INTERVAL;
    }
    /* The last digit shown is the margin's first, or its second if the first is 1 or 2. */
    const double digits = floor(log10(estimate.value)) - floor(log10(margin / 3)) + 1;
    return (int32_t)fmax(1, fmin(digits, MAX_DIGITS));
}

static Text to_step(double value, double step, double (*direction)(double)) {
    if (!isfinite(value)) {
        return NULL;
    }
    const double steps =
        fabs(value / step - round(value / step)) < 1e-9 ? round(value / step) : direction(value / step);
    if (steps == 0) {
        return format_number(value, 1);
    }
    return format_number(steps * step, (int32_t)fmin(floor(log10(fabs(steps))) + 1, 15));
}

Rounded rounded(Estimate estimate) {
    if (!(estimate.value > 0 && isfinite(estimate.value))) {
        return (Rounded){format_number(estimate.value, DIGITS_WITHOUT_INTERVAL), NULL, NULL};
    }
    const double step = pow(10, floor(log10(estimate.value)) - deserved_digits(estimate) + 1);
    return (Rounded){to_step(estimate.value, step, round), to_step(estimate.low, step, floor),
                     to_step(estimate.high, step, ceil)};
}

static Text with_interval(Estimate estimate, const char *unit, const char *opening, const char *between) {
    const Rounded shown = rounded(estimate);
    const Text value = text_format("%s%s%s", shown.value, *unit ? " " : "", unit);
    if (shown.low && shown.high) {
        return text_format("%s (%s%s%s%s)", value, opening, shown.low, between, shown.high);
    }
    return shown.low ? text_format("%s (%s%s or more)", value, opening, shown.low) : value;
}

static Estimate in_unit(Estimate estimate, Unit unit) {
    return (Estimate){estimate.value / unit.size, estimate.low / unit.size, estimate.high / unit.size};
}

Text brief_estimate(Estimate estimate) {
    return isnan(estimate.value) ? "" : with_interval(estimate, "", "", "–");
}

Text brief_time(Estimate ns) {
    const Unit unit = duration_unit(ns.value);
    return with_interval(in_unit(ns, unit), unit.name, "", "–");
}

Text full_estimate(Estimate estimate, const char *unit) {
    const Text text = with_interval(estimate, unit, "95% interval ", " to ");
    return isnan(estimate.low) ? text_format("%s (too few samples for an interval)", text) : text;
}

Text full_time(Estimate ns) {
    const Unit unit = duration_unit(ns.value);
    return full_estimate(in_unit(ns, unit), unit.name);
}

Text brief_growth(const FitRow *fit) {
    if (fit->model == MODEL_INCONCLUSIVE) {
        return MODEL_NAMES[fit->model];
    }
    return text_format(fit->model == MODEL_POWER ? "N^%s" : "×%s per step", rounded(fit_estimate(fit)).value);
}

Text time_or_status(const Point *point) {
    return !point ? "" : is_measured(point) ? brief_time(time_of(point)) : STATUS_NAMES[point->row.status];
}

/* Two digits, or more where rounding would carry it past a size that was measured. */
static Text rough_size(Reach reach) {
    for (int32_t digits = 2; digits < 4; digits++) {
        const double step = pow(10, floor(log10(reach.projected_n)) - digits + 1);
        const double shown = round(reach.projected_n / step) * step;
        if (shown >= reach.measured_n && (reach.exceeded_n == 0 || shown < reach.exceeded_n)) {
            return format_count((uint64_t)shown);
        }
    }
    return format_count((uint64_t)reach.projected_n);
}

Text reach_phrase(Reach reach) {
    if (reach.fault.n > 0 && reach.measured_n > 0) {
        return text_format("%d measured; fails on %s at N=%d", reach.measured_n, reach.fault.board,
                           reach.fault.n);
    }
    if (reach.projected_n == 0) {
        return reach.measured_n > 0 ? text_format("at least %d", reach.measured_n) : "unknown";
    }
    if (reach.projected_n == reach.measured_n) {
        return text_format("%s%d", reach.unbounded ? "at least " : "", reach.measured_n);
    }
    const Text projected = reach.unbounded           ? text_format("over %d", reach.projected_n)
                           : reach.projected_n > 100 ? text_format("about %s", rough_size(reach))
                                                     : text_format("%d", reach.projected_n);
    if (reach.exceeded_n > 0) {
        return text_format("%s (interpolated between %d and %d)", projected, reach.measured_n,
                           reach.exceeded_n);
    }
    return reach.measured_n > 0 ? text_format("%s (projected; measured to %d)", projected, reach.measured_n)
                                : text_format("%s (projected)", projected);
}

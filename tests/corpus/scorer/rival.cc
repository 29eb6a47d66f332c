#include "tests/corpus/scorer/rival.h"

#include <algorithm>
#include <array>
#include <benchmark/benchmark.h>
#include <cstring>
#include <ctime>

namespace {

struct KnownClass {
    benchmark::BigO order;
    const char *name;
};

constexpr std::array<KnownClass, 6> KNOWN = {{{benchmark::o1, "1"},
                                              {benchmark::oLogN, "log N"},
                                              {benchmark::oN, "N"},
                                              {benchmark::oNLogN, "N log N"},
                                              {benchmark::oNSquared, "N^2"},
                                              {benchmark::oNCubed, "N^3"}}};

struct OrderReporter : benchmark::BenchmarkReporter {
    benchmark::BigO order = benchmark::oNone;

    bool ReportContext(const Context &) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs) {
            if (run.report_big_o) {
                order = run.complexity;
            }
        }
    }
};

double cpu_ns() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

} // namespace

// The library chooses its curve by the CPU time that it measures itself. So each size keeps the processor
// busy for the program's time, scaled so that the longest takes 20 ms.
const char *rival_class(const int64_t *sizes, const double *times_ns, size_t count) {
    const double scale = 2e7 / std::max(*std::max_element(times_ns, times_ns + count), 1.0);
    const auto replay = [=](benchmark::State &state) {
        for ([[maybe_unused]] auto iteration : state) {
            const double end = cpu_ns() + scale * times_ns[state.range(0)];
            while (cpu_ns() < end) {
            }
        }
        state.SetComplexityN(sizes[state.range(0)]);
    };
    benchmark::ClearRegisteredBenchmarks();
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
    benchmark::RegisterBenchmark("replay", replay)
        ->DenseRange(0, static_cast<int>(count) - 1)
        ->Iterations(1)
        ->Complexity();
    OrderReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    for (const KnownClass &known : KNOWN) {
        if (known.order == reporter.order) {
            return known.name;
        }
    }
    return "unknown";
}

int rival_knows(const char *name) {
    return std::any_of(KNOWN.begin(), KNOWN.end(),
                       [name](const KnownClass &known) { return std::strcmp(known.name, name) == 0; });
}

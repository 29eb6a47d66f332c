#include "bench/measure/timer.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <ctime>
#include <vector>

namespace {

constexpr double SECOND_NS = 1e9;
// A sample aims this far past its minimum, so that few come out short and are taken again.
constexpr double MARGIN = 1.1;
// A few calls tell little of the time of many, and on a coarse clock they take none.
constexpr double MAX_GROWTH = 100;

// The default reporter prints, and Debian's build of it crashes when it is used twice.
class Collector final : public benchmark::BenchmarkReporter {
  public:
    Timing timing{};

    bool ReportContext(const Context & /*context*/) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const auto &run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                timing = {static_cast<int64_t>(run.iterations), run.cpu_accumulated_time * SECOND_NS,
                          run.real_accumulated_time * SECOND_NS};
            }
        }
    }
};

// The library reads its flags from BENCHMARK_* and V in its static constructors, where they can filter out
// a run or end the process. Only .preinit_array runs earlier than those.
void drop_library_variables(int /*argc*/, char ** /*argv*/, char **environment) {
    char **kept = environment;
    for (char **variable = environment; *variable != nullptr; variable++) {
        if (std::strncmp(*variable, "BENCHMARK_", 10) != 0 && std::strncmp(*variable, "V=", 2) != 0) {
            *kept++ = *variable;
        }
    }
    while (*kept != nullptr) {
        *kept++ = nullptr;
    }
}

__attribute__((section(".preinit_array"), used)) const auto before_constructors = &drop_library_variables;

// The clock that the library reads.
double cpu_now_ns() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * SECOND_NS + static_cast<double>(now.tv_nsec);
}

int64_t calls_to_fill(double target_ns, const Timing &seen) {
    const double growth = seen.cpu_ns > 0 ? std::min(target_ns / seen.cpu_ns, MAX_GROWTH) : 2;
    return static_cast<int64_t>(std::ceil(growth * static_cast<double>(seen.calls)));
}

// Returns the calls that a sample needs at the fastest pace seen, which neither a cold start nor an
// interruption has slowed. The calls come in batches, since reading the clock can cost more than one.
int64_t warm_up(const TimerTask &task) {
    Timing batch{1, task.first_ns, 0};
    int64_t sample_calls = calls_to_fill(MARGIN * task.min_time_ns, batch);
    for (double left_ns = task.warmup_ns - task.first_ns; left_ns > 0;) {
        batch.calls = calls_to_fill(left_ns, batch);
        const double start_ns = cpu_now_ns();
        task.body(task.payload, batch.calls);
        batch.cpu_ns = cpu_now_ns() - start_ns;
        left_ns -= batch.cpu_ns;
        sample_calls = std::max(sample_calls, calls_to_fill(MARGIN * task.min_time_ns, batch));
    }
    return sample_calls;
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns the benchmark

// The count is given, since the library's own search for one times the body several times over.
Timing time_calls(const TimerTask &task, int64_t calls) {
    auto *registered = benchmark::RegisterBenchmark("sample", [&task](benchmark::State &state) {
        while (state.KeepRunning()) {
            task.body(task.payload, task.cycle);
        }
    });
    registered->Iterations(static_cast<benchmark::IterationCount>((calls + task.cycle - 1) / task.cycle));
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();
    collector.timing.calls *= task.cycle;
    return collector.timing;
}

} // namespace

void timer_prepare(void) {
    static char name[] = "pipebench";
    static char *arguments[] = {name, nullptr};
    int count = 1;
    benchmark::Initialize(&count, arguments);
    time_calls({[](void * /*payload*/, int64_t /*calls*/) {}, nullptr, 1, 0, 0, 0}, 1);
}

bool timer_measure(const TimerTask *task, Timing *timing) {
    *timing = time_calls(*task, task->min_time_ns > 0 ? warm_up(*task) : 1);
    while (timing->calls > 0 && timing->cpu_ns < task->min_time_ns) {
        *timing = time_calls(*task, calls_to_fill(MARGIN * task->min_time_ns, *timing));
    }
    return timing->calls > 0;
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

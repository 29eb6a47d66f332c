#include "bench/measure/timer.h"

#include <benchmark/benchmark.h>

#include <cstring>
#include <vector>

namespace {

constexpr double SECOND_NS = 1e9;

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

} // namespace

void timer_prepare(void) {
    static char name[] = "pipebench";
    static char *arguments[] = {name, nullptr};
    int count = 1;
    benchmark::Initialize(&count, arguments);
    benchmark::CPUInfo::Get();
}

bool timer_measure(const TimerTask *task, Timing *timing) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns it
    auto *registered = benchmark::RegisterBenchmark("sample", [task](benchmark::State &state) {
        while (state.KeepRunning()) {
            task->body(task->payload);
        }
    });
    if (task->min_time_ns > 0) {
        registered->MinTime(task->min_time_ns / SECOND_NS)->MinWarmUpTime(task->warmup_ns / SECOND_NS);
    } else {
        registered->Iterations(1);
    }
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();
    *timing = collector.timing;
    return timing->calls > 0;
}

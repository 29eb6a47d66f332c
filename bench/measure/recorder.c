#include "bench/measure/recorder.h"

static bool write_table(const void *folder, const Run *run, RawTable table, GError **error) {
    return run_folder_save_table(folder, run, table, error);
}

static bool write_profiles(const void *folder, const Run *run, GError **error) {
    return run_folder_save_profiles(folder, run, error);
}

static bool write_plan(const void *folder, const Run *run, GError **error) {
    return run_folder_save_run(folder, run, error);
}

static bool write_sample(const void *folder, const Sample *sample, GError **error) {
    return run_folder_append(folder, sample, error);
}

static bool rewrite_samples(const void *folder, const Run *run, const GArray *dropped, GError **error) {
    return run_folder_replace_samples(folder, run, dropped, error);
}

static bool write_counterexample(const void *folder, const Counterexample *counterexample,
                                 const Problem *problem, Text solver, GError **error) {
    return counterexample_save(counterexample, problem, solver, folder, error);
}

Recorder folder_recorder(const RunFolder *folder) {
    return (Recorder){.save_table = write_table,
                      .save_profiles = write_profiles,
                      .save_plan = write_plan,
                      .add_sample = write_sample,
                      .replace_samples = rewrite_samples,
                      .save_counterexample = write_counterexample,
                      .place = folder};
}

/* Everything is in memory already, so these have nothing to do. */

static bool keep_table(const void *place G_GNUC_UNUSED, const Run *run G_GNUC_UNUSED,
                       RawTable table G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}

static bool keep_run(const void *place G_GNUC_UNUSED, const Run *run G_GNUC_UNUSED,
                     GError **error G_GNUC_UNUSED) {
    return true;
}

static bool keep_counterexample(const void *place G_GNUC_UNUSED,
                                const Counterexample *counterexample G_GNUC_UNUSED,
                                const Problem *problem G_GNUC_UNUSED, Text solver G_GNUC_UNUSED,
                                GError **error G_GNUC_UNUSED) {
    return true;
}

static bool keep_sample(const void *place G_GNUC_UNUSED, const Sample *sample G_GNUC_UNUSED,
                        GError **error G_GNUC_UNUSED) {
    return true;
}

static bool forget_dropped(const void *place G_GNUC_UNUSED, const Run *run G_GNUC_UNUSED,
                           const GArray *dropped G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}

Recorder memory_recorder(void) {
    return (Recorder){.save_table = keep_table,
                      .save_profiles = keep_run,
                      .save_plan = keep_run,
                      .add_sample = keep_sample,
                      .replace_samples = forget_dropped,
                      .save_counterexample = keep_counterexample};
}

/* The options of `run`, read but not acted upon. */
#pragma once

#include "bench/cli/options.h"
#include "bench/study/study.h"

/* `arguments` must outlive the request. Clear that afterwards, also on an error. */
bool read_study_request(const Arguments *arguments, StudyRequest *request, GError **error);
void study_request_clear(StudyRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudyRequest, study_request_clear)

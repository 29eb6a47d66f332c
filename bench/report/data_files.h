/* The derived files that are for programs, and so the same in every language. */
#pragma once

#include "bench/report/findings/findings.h"
#include "bench/store/folder.h"

bool write_data_files(const RunFolder *folder, const Findings *findings, GError **error);

/* Its value is null if the claim has no place in claims.csv. */
ClaimRow claim_row(const Claim *claim);

/* The environment variables that a child process gets. Each list ends with a null. */
#pragma once

/* The variables that pipebench was started with. */
const char *const *user_environment(void);

/* Only those of them that say where a toolchain is, with a fixed locale. Programs are built and run in this
 * one, because variables such as FORCE_COLOR or JAVA_TOOL_OPTIONS would change their verdicts, and what they
 * print of a token would reach the report. */
const char *const *clean_environment(void);

/* A copy of a clean `environment` in which the packages that the user has installed can be imported. Free it
 * with g_strfreev. */
char **environment_with_packages(const char *const *environment);

/* A copy of `environment` with each NAME=VALUE of `variables`, which may be null. Free it with g_strfreev. */
char **environment_with(const char *const *environment, const char *const *variables);

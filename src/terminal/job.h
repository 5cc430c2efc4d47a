// A shell command as the terminal's foreground job, the way a shell would run it.
#ifndef TERMINAL_JOB_H
#define TERMINAL_JOB_H

// Returns its exit status, or 128 plus the signal that ended it. If the terminal goes, or the
// tutor is told to end, the job is sent SIGHUP, on which editors keep what was unsaved.
int job_run(const char *command);

#endif

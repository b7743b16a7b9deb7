/* Runs `python -I -m workbench` inside the bundle's own program. If it started another, macOS would give
   the menu bar, the Dock and opened files to "python". */

#include <Python.h>
#include <libgen.h>
#include <limits.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

int main(int count, char **words) {
    char started[PATH_MAX], self[PATH_MAX], home[PATH_MAX], python[PATH_MAX + 32];
#ifdef __APPLE__
    uint32_t room = sizeof started;
    if (_NSGetExecutablePath(started, &room) != 0) return 1;
#else
    /* So that it can be tried without a Mac. */
    strcpy(started, "/proc/self/exe");
#endif
    if (realpath(started, self) == NULL) return 1;
    snprintf(home, sizeof home, "%s/Resources/python", dirname(dirname(self)));
    /* Workers are started with this one. */
    snprintf(python, sizeof python, "%s/bin/python%d.%d", home, PY_MAJOR_VERSION, PY_MINOR_VERSION);

    char **all = calloc(count + 3, sizeof *all);
    if (all == NULL) return 1;
    all[0] = python, all[1] = "-I", all[2] = "-m", all[3] = "workbench";
    for (int index = 1; index < count; index++) all[index + 3] = words[index];

    PyConfig config;
    PyConfig_InitPythonConfig(&config);
    PyStatus status = PyConfig_SetBytesArgv(&config, count + 3, all);
    if (!PyStatus_Exception(status)) status = PyConfig_SetBytesString(&config, &config.home, home);
    if (!PyStatus_Exception(status)) status = PyConfig_SetBytesString(&config, &config.executable, python);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    return Py_RunMain();
}

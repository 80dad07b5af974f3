# Read before each makefile that Verilator writes for a test; pom.xml names it in MAKEFILES.
#
# A test's model runs for far less time than it takes to compile. So it is not optimised, and it is
# one translation unit, which reads the headers once.
override OPT_FAST = -O0
override OPT_GLOBAL = -O0
override VM_PARALLEL_BUILDS = 0

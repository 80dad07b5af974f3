// Clocks the example system and copies its console to standard output, until it has finished.

#include <cstdio>
#include <cstdlib>

#include "Vsoc.h"
#include "verilated.h"

constexpr long kCycleLimit = 10'000'000;

int main() {
    VerilatedContext context;
    Vsoc soc(&context);
    soc.serial_sink_valid = 0;
    soc.serial_source_ready = 1;
    for (long cycle = 0; cycle < kCycleLimit; ++cycle) {
        soc.sys_clk = 0;
        soc.eval();
        if (soc.serial_source_valid) std::putchar(soc.serial_source_data);
        if (soc.finished) {
            std::printf("finished after %ld cycles\n", cycle);
            soc.final();
            return EXIT_SUCCESS;
        }
        soc.sys_clk = 1;
        soc.eval();
    }
    std::fprintf(stderr, "the system had not finished after %ld cycles\n", kCycleLimit);
    return EXIT_FAILURE;
}

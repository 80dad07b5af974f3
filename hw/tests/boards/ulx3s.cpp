// Powers a ULX3S design up, and sends it the bytes of standard input at the line rate given as the
// argument: once after power-up, once with the button held, and once after its release.
// Each time it prints a line: the LED, and then the bytes that came back, in decimal.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include "Vcore.h"
#include "verilated.h"

namespace {

double clock_hz;

class Bench {
 public:
  explicit Bench(double baud) {
    top_.clk_25mhz = top_.button = 0;
    top_.uart_rx = 1;
    top_.eval();
    cycles_per_bit_ = clock_hz / baud;
  }

  // Sets the button, and lets the reset's 2^18 cycles pass, and some.
  void settle(bool pressed) {
    top_.button = pressed;
    for (int cycle = 0; cycle < 300000; cycle++) tick();
  }

  void exchange(const std::string& request) {
    line_.clear();
    for (unsigned char byte : request) {
      for (int bit = 0; bit < 10; bit++) hold((0x200 | byte << 1) >> bit & 1, 1);
    }
    hold(true, 400);
    std::printf("%d", top_.led_running);
    for (size_t start = 0; start + 10 * cycles_per_bit_ < line_.size(); start++) {
      if (line_[start]) continue;
      int byte = 0;
      for (int bit = 0; bit < 8; bit++) byte |= line_[start + (bit + 1.5) * cycles_per_bit_] << bit;
      std::printf(" %d", byte);
      start += 9.5 * cycles_per_bit_;
    }
    std::printf("\n");
  }

 private:
  void hold(bool level, int bits) {
    top_.uart_rx = level;
    for (due_ += bits * cycles_per_bit_; due_ >= 1; due_--) tick();
  }

  void tick() {
    for (int level : {1, 0}) {
      top_.clk_25mhz = level;
      top_.eval();
    }
    line_.push_back(top_.uart_tx);
  }

  Vcore top_;
  double cycles_per_bit_, due_ = 0;
  std::vector<bool> line_;  // uart_tx in each cycle
};

}  // namespace

// The PLL's stand-in passes the input clock on, so one tick lasts one period of the PLL's output.
extern "C" void set_clock_hz(double hz) { clock_hz = hz; }

int main(int, char** arguments) {
  Verilated::randReset(2);
  Verilated::randSeed(1);
  const std::string request(std::istreambuf_iterator<char>(std::cin), {});
  Bench bench(std::atof(arguments[1]));
  for (bool pressed : {false, true, false}) {
    bench.settle(pressed);
    bench.exchange(request);
  }
}

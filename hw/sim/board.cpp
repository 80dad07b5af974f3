// A Verilated UART top level behind a pseudo-terminal. Only its pins are driven.
//
//     model ANNOUNCEMENT
//
// Once the port is ready, ANNOUNCEMENT is printed with the port's name in place of "{port}". SIGUSR1
// pulses reset. The clock stops when the pins have long been quiet, and starts with the next byte.
//
// `vault` reads its root secret and its ROM from the file on standard input, and has the system's
// entropy. Its clock also runs for as long as it is working.

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>

#include "Vcore.h"
#include "vault.h"
#include "verilated.h"

namespace {

constexpr int kCyclesPerBit = 4;  // The fastest line that the bridge takes costs least to simulate.
constexpr int kBitsPerByte = 10;
constexpr int kCyclesPerByte = kBitsPerByte * kCyclesPerBit;
constexpr int kQuietCycles = 1 << 17;  // Even a core that is preloading answers sooner.
constexpr int kNapMilliseconds = 1000;

volatile sig_atomic_t reset_pressed = 0;

void require(bool holds, const char* what) {
    if (holds) return;
    std::perror(what);
    std::exit(2);
}

Words receive(size_t count) {
    Words words(count);
    const bool is_whole = std::fread(words.data(), sizeof(uint32_t), count, stdin) == count;
    require(is_whole, "error: cannot read the board's root secret and ROM");
    return words;
}

Words system_entropy() {
    static std::FILE* const source = std::fopen("/dev/urandom", "rb");
    const int byte = source ? std::fgetc(source) : EOF;
    require(byte != EOF, "error: cannot read /dev/urandom");
    return {static_cast<uint32_t>(byte)};
}

class Terminal {
public:
    Terminal() {
        const char* const failure = "error: cannot make a pseudo-terminal";
        master_ = posix_openpt(O_RDWR | O_NOCTTY);
        require(master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0, failure);
        require(fcntl(master_, F_SETFL, O_NONBLOCK) == 0, failure);
        // While the board holds the hosts' end open too, the last host to leave hangs nothing up.
        slave_ = open(name(), O_RDWR | O_NOCTTY);
        termios settings;
        require(slave_ >= 0 && tcgetattr(slave_, &settings) == 0, failure);
        cfmakeraw(&settings);
        require(tcsetattr(slave_, TCSANOW, &settings) == 0, failure);
    }

    const char* name() const { return ptsname(master_); }

    // The host's next byte, or -1 if there is none yet.
    int receive() {
        if (pending_.empty()) {
            uint8_t bytes[512];
            const ssize_t count = read(master_, bytes, sizeof bytes);
            if (count <= 0) return -1;
            pending_.assign(bytes, bytes + count);
        }
        const uint8_t byte = pending_.front();
        pending_.pop_front();
        return byte;
    }

    // As on a wire, bytes that nobody has room for are lost.
    void send(uint8_t byte) { [[maybe_unused]] const ssize_t count = write(master_, &byte, 1); }

    // Sleeps until a byte or a signal comes, or for a moment.
    void nap() {
        pollfd input{master_, POLLIN, 0};
        // A real port loses a killed host's exclusive mark when it closes. This one never closes.
        if (poll(&input, 1, kNapMilliseconds) == 0) ioctl(slave_, TIOCNXCL);
    }

private:
    int master_, slave_;
    std::deque<uint8_t> pending_;
};

class Board {
public:
    Board(VerilatedContext* context, Terminal& terminal)
        : core_(context), wiring_(core_, system_entropy), terminal_(terminal) {
        wiring_.receive_root(receive);
        wiring_.receive_rom(receive);
        core_.cycles_per_bit = kCyclesPerBit;
        core_.uart_rx = 1;
        reset();
    }

    void reset() {
        core_.reset = 1;
        tick();
        core_.reset = 0;
        quiet_cycles_ = 0;
    }

    bool is_quiet() const { return quiet_cycles_ >= kQuietCycles && !wiring_.is_working(); }

    // Runs for the time of one byte, in which the line carries `byte` or, if that is -1, is idle.
    void run(int byte) {
        const int levels = byte < 0 ? ~0 : (0x100 | byte) << 1;
        for (int cycle = 0; cycle < kCyclesPerByte; ++cycle) {
            core_.uart_rx = levels >> (cycle / kCyclesPerBit) & 1;
            tick();
            listen();
            quiet_cycles_ = core_.uart_rx && core_.uart_tx ? quiet_cycles_ + 1 : 0;
        }
    }

private:
    void tick() {
        wiring_.offer_bit();
        core_.clk = 0;
        core_.eval();
        core_.clk = 1;
        core_.eval();
    }

    // Samples the core's pin in the middle of each bit.
    void listen() {
        if (heard_cycles_ == 0 && core_.uart_tx) return;
        const int bit = heard_cycles_ / kCyclesPerBit;
        if (heard_cycles_++ % kCyclesPerBit != kCyclesPerBit / 2) return;
        if (bit < kBitsPerByte - 1) {
            heard_ = core_.uart_tx << 7 | heard_ >> 1;  // The eighth data bit pushes the start bit out.
        } else {
            if (core_.uart_tx) terminal_.send(heard_);
            heard_cycles_ = 0;
        }
    }

    Vcore core_;
    Wiring wiring_;
    Terminal& terminal_;
    int quiet_cycles_ = 0;
    int heard_cycles_ = 0;  // Since the edge of the start bit.
    uint8_t heard_ = 0;
};

void announce(std::string text, const char* port) {
    const std::string mark = "{port}";
    if (const size_t at = text.find(mark); at != text.npos) text.replace(at, mark.size(), port);
    require(std::puts(text.c_str()) >= 0 && std::fflush(stdout) == 0, "error: cannot print the port");
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: model ANNOUNCEMENT\n", stderr);
        return 2;
    }
    VerilatedContext context;
    context.threads(1);
    context.randReset(2);
    context.randSeed(1);
    Terminal terminal;
    Board board(&context, terminal);

    struct sigaction button = {};
    button.sa_handler = [](int) { reset_pressed = 1; };
    sigaction(SIGUSR1, &button, nullptr);
    announce(argv[1], terminal.name());

    for (;;) {
        const int byte = terminal.receive();
        if (reset_pressed) {
            reset_pressed = 0;
            board.reset();
        }
        if (byte < 0 && board.is_quiet()) {
            terminal.nap();
        } else {
            board.run(byte);
        }
    }
}

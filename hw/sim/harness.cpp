// A Verilated core behind an AXI4-Lite master, which serves requests from standard input.
//
//     model SEED
//
// SEED, from 1 to 2^31 - 1, decides what registers and memories hold at power-up. Requests and
// answers are 32-bit words in the machine's byte order; src/simulation.rs is the other end. Every
// answer is a Reply, a count, and that many words. The clock runs only while a request is served.
//
// A model that Verilator built with --trace can record a wave, whose pieces precede the answers.
// So do the calls of `vault` for entropy, each of which the host answers with a count and that many bytes.

#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "Vcore.h"
#include "instruments.h"
#include "streams.h"
#include "vault.h"
#include "verilated.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

namespace {

enum class Request : uint32_t {
    Read = 1,    // address, count           -> the values
    Write,       // address, count, values   -> nothing
    WaitClear,   // address, mask, cycles    -> the last value read
    StartTrace,  //                          -> nothing
    EndTrace,    //                          -> for each write: cycle, register, limbs of the value
    Reset,       //                          -> nothing
    Interrupt,   //                          -> the level of the interrupt line
    StartWave,   //                          -> nothing
    EndWave,     //                          -> nothing
    Idle,        // cycles                   -> nothing
    // For `vault`, as vault.h describes them. None has an answer.
    Root,
    Rom,
    ChangeSource,
    Starve,
    // As instruments.h describes them.
    Signals,
    Assign,
    SeedMasks,
    StartCounting,
    EndCounting,
    Arm,
    Disarm,
    // As streams.h describes it.
    Stream,
};

// The answer to a failed access holds its address. A piece of a wave counts bytes, not words.
enum class Reply : uint32_t { Done, Refused, Silent, Wave, Entropy };

struct Failure {
    Reply reply;
    uint32_t address;
};

constexpr int kResetCycles = 4;
constexpr int kAccessCycles = 1 << 17;  // Even a core that is preloading answers sooner.

void send(std::FILE* host, Reply reply, const void* items, size_t item_size, size_t count) {
    const uint32_t head[] = {static_cast<uint32_t>(reply), static_cast<uint32_t>(count)};
    std::fwrite(head, sizeof head, 1, host);
    std::fwrite(items, item_size, count, host);
    std::fflush(host);
}

void answer(std::FILE* host, Reply reply, const Words& words) {
    send(host, reply, words.data(), sizeof(uint32_t), words.size());
}

// The next words of the request. When the host has gone, so does the model.
Words receive(size_t count) {
    Words words(count);
    if (std::fread(words.data(), sizeof(uint32_t), count, stdin) != count) std::exit(EXIT_SUCCESS);
    return words;
}

Words ask_for_entropy(std::FILE* host) {
    answer(host, Reply::Entropy, {});
    return receive(receive(1)[0]);
}

#if VM_TRACE
// A value change dump that goes to the host, so that the model leaves no file with secrets behind.
class Wave : VerilatedVcdFile {
public:
    Wave(Vcore& core, std::FILE* host) : host_(host), dump_(this) {
        core.contextp()->traceEverOn(true);
        core.trace(&dump_, kAllLevels);
    }

    void start() { dump_.open("wave"); }
    void end() { dump_.close(); }

    void sample() {
        if (dump_.isOpen()) dump_.dump(kPicosecondsPerEdge * edges_++);
    }

private:
    static constexpr int kAllLevels = 99;
    static constexpr uint64_t kPicosecondsPerEdge = 5000;

    bool open(const std::string&) override { return true; }
    void close() override {}

    ssize_t write(const char* text, ssize_t length) override {
        send(host_, Reply::Wave, text, 1, length);
        return length;
    }

    std::FILE* const host_;
    VerilatedVcdC dump_;
    uint64_t edges_ = 0;
};
#else
struct Wave {
    Wave(Vcore&, std::FILE*) {}
    void start() {}
    void end() {}
    void sample() {}
};
#endif

class Bench {
public:
    Bench(VerilatedContext* context, std::FILE* host)
        : core_(context), wave_(core_, host), wiring_(core_, [host] { return ask_for_entropy(host); }) {
        reset();
    }
    ~Bench() { core_.final(); }

    void reset() {
        core_.s_axi_awvalid = core_.s_axi_wvalid = core_.s_axi_arvalid = 0;
        core_.s_axi_bready = core_.s_axi_rready = 1;
        core_.s_axi_awprot = core_.s_axi_arprot = 0;
        core_.s_axi_wstrb = 0xf;
        rest_streams(core_);
        core_.reset = 1;
        idle(kResetCycles);
        core_.reset = 0;
    }

    void idle(uint32_t cycles) {
        for (uint32_t cycle = 0; cycle < cycles; ++cycle) {
            fall();
            rise();
        }
    }

    uint32_t read(uint32_t address) {
        core_.s_axi_araddr = address;
        core_.s_axi_arvalid = 1;
        for (int cycle = 0; cycle < kAccessCycles; ++cycle) {
            fall();
            const bool address_taken = core_.s_axi_arready, answered = core_.s_axi_rvalid;
            const uint32_t response = core_.s_axi_rresp, value = core_.s_axi_rdata;
            rise();
            if (address_taken) core_.s_axi_arvalid = 0;
            if (answered && response != 0) throw Failure{Reply::Refused, address};
            if (answered) return value;
        }
        throw Failure{Reply::Silent, address};
    }

    void write(uint32_t address, uint32_t value) {
        core_.s_axi_awaddr = address;
        core_.s_axi_wdata = value;
        core_.s_axi_awvalid = core_.s_axi_wvalid = 1;
        for (int cycle = 0; cycle < kAccessCycles; ++cycle) {
            fall();
            const bool address_taken = core_.s_axi_awready, value_taken = core_.s_axi_wready;
            const bool answered = core_.s_axi_bvalid;
            const uint32_t response = core_.s_axi_bresp;
            rise();
            if (address_taken) core_.s_axi_awvalid = 0;
            if (value_taken) core_.s_axi_wvalid = 0;
            if (answered && response != 0) throw Failure{Reply::Refused, address};
            if (answered) return;
        }
        throw Failure{Reply::Silent, address};
    }

    uint32_t wait_clear(uint32_t address, uint32_t mask, uint32_t cycles) {
        const uint64_t deadline = cycles_ + cycles;
        for (;;) {
            const bool last = cycles_ >= deadline;
            const uint32_t value = read(address);
            if (last || (value & mask) == 0) return value;
        }
    }

    Words stream(Traffic traffic, const Words& jobs) {
        return ::stream(core_, traffic, jobs, [this] { fall(); }, [this] { rise(); });
    }

    bool interrupt() const { return core_.irq; }

    Wave& wave() { return wave_; }
    Wiring& wiring() { return wiring_; }
    Instruments& instruments() { return instruments_; }
    Words list_signals() { return instruments_.list(*core_.contextp()); }

    void start_trace() { tracing_ = true; }

    Words end_trace() {
        tracing_ = false;
        return std::exchange(trace_, {});
    }

private:
    // After this, the outputs are what the next rising edge will see.
    void fall() {
        wiring_.offer_bit();
        core_.clk = 0;
        core_.eval();
        wave_.sample();
    }

    // A cluster has no probe.
    void rise() {
#ifndef CLUSTER
        if (tracing_ && PROBE(valid)) {
            trace_.push_back(PROBE(cycle));
            trace_.push_back(PROBE(register));
            for (size_t limb = 0; limb < sizeof PROBE(value) / sizeof(uint32_t); ++limb) {
                trace_.push_back(PROBE(value)[limb]);
            }
        }
#endif
        core_.clk = 1;
        core_.eval();
        wave_.sample();
#ifndef CLUSTER
        instruments_.tick(PROBE(cycle));
#endif
        ++cycles_;
    }

    Vcore core_;
    Wave wave_;
    Wiring wiring_;
    Instruments instruments_;
    uint64_t cycles_ = 0;
    bool tracing_ = false;
    Words trace_;
};

Words serve(Bench& bench, Request request) {
    switch (request) {
        case Request::Read: {
            const Words burst = receive(2);
            Words values;
            for (uint32_t i = 0; i < burst[1]; ++i) values.push_back(bench.read(burst[0] + 4 * i));
            return values;
        }
        case Request::Write: {
            const Words burst = receive(2), values = receive(burst[1]);
            for (uint32_t i = 0; i < burst[1]; ++i) bench.write(burst[0] + 4 * i, values[i]);
            return {};
        }
        case Request::WaitClear: {
            const Words wait = receive(3);
            return {bench.wait_clear(wait[0], wait[1], wait[2])};
        }
        case Request::StartTrace:
            bench.start_trace();
            return {};
        case Request::EndTrace:
            return bench.end_trace();
        case Request::Reset:
            bench.reset();
            return {};
        case Request::Interrupt:
            return {bench.interrupt()};
        case Request::StartWave:
            bench.wave().start();
            return {};
        case Request::EndWave:
            bench.wave().end();
            return {};
        case Request::Idle:
            bench.idle(receive(1)[0]);
            return {};
        case Request::Root:
            bench.wiring().receive_root(receive);
            return {};
        case Request::Rom:
            bench.wiring().receive_rom(receive);
            return {};
        case Request::ChangeSource:
            bench.wiring().change_source();
            return {};
        case Request::Starve:
            bench.wiring().starve(receive(1)[0]);
            return {};
        case Request::Signals:
            return bench.list_signals();
        case Request::Assign: {
            const uint32_t running = receive(1)[0];
            bench.instruments().assign(running, receive(bench.instruments().signal_count()));
            return {};
        }
        case Request::SeedMasks:
            bench.instruments().seed_masks(receive(1)[0]);
            return {};
        case Request::StartCounting:
            bench.instruments().start_counting();
            return {};
        case Request::EndCounting:
            return bench.instruments().end_counting();
        case Request::Arm: {
            const Words flip = receive(4);
            bench.instruments().arm(flip[0], flip[1], flip[2], flip[3]);
            return {};
        }
        case Request::Disarm:
            return bench.instruments().disarm();
        case Request::Stream: {
            const Words head = receive(5);
            return bench.stream({head[0], head[1], head[2], head[3]}, receive(2 * size_t{head[4]}));
        }
    }
    std::exit(EXIT_FAILURE);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: model SEED\n", stderr);
        return EXIT_FAILURE;
    }
    // Verilator and $display print to standard output, which must not mix with the answers.
    std::FILE* const host = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);

    VerilatedContext context;
    context.threads(1);
    context.randReset(2);
    context.randSeed(std::atoi(argv[1]));
    Bench bench(&context, host);
    for (;;) {
        try {
            answer(host, Reply::Done, serve(bench, static_cast<Request>(receive(1)[0])));
        } catch (const Failure& failure) {
            answer(host, failure.reply, {failure.address});
        }
    }
}

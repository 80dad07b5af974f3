// What both harnesses wire to `vault`: its ROM, its root secret and its entropy source. For any other
// core VAULT is not defined, and the wiring does nothing.

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "Vcore.h"
#include "Vcore___024root.h"

// Verilator prefixes a wire's name with the top module's, which the build passes as TOP.
#define JOIN(top, wire) top##__DOT__probe_##wire
#define PROBE_OF(top, wire) JOIN(top, wire)
#define PROBE(wire) (core_.rootp->PROBE_OF(TOP, wire))

using Words = std::vector<uint32_t>;

// Gives that many words from the host.
using Receiver = Words (*)(size_t count);

// Gives the source's next bytes, one in each word, or none if the source is dead.
using Source = std::function<Words()>;

#ifdef VAULT
static std::vector<std::array<Words, 3>> rom;

extern "C" int rom_images() { return rom.size(); }

extern "C" int rom_limb(int image, int part, int position) {
    if (size_t(image) >= rom.size() || size_t(part) >= rom[image].size()) return 0;
    const Words& limbs = rom[image][part];
    return size_t(position) < limbs.size() ? limbs[position] : 0;
}

class Wiring {
public:
    Wiring(Vcore& core, Source source) : core_(core), source_(std::move(source)) {}

    // The root secret comes in limbs, least significant first.
    void receive_root(Receiver receive) {
        const Words root = receive(sizeof core_.root_secret / sizeof(uint32_t));
        for (size_t limb = 0; limb < root.size(); ++limb) core_.root_secret[limb] = root[limb];
    }

    // src/rom.rs describes the words.
    void receive_rom(Receiver receive) {
        rom.resize(receive(1)[0]);
        for (auto& image : rom) {
            for (Words& part : image) part = receive(receive(1)[0]);
        }
    }

    // Forgets what the source has given, or that it has died.
    void change_source() {
        bits_.clear();
        is_dead_ = false;
    }

    void starve(bool withheld) { is_withheld_ = withheld; }

    // Comes before each cycle. It asks the source only when the core wants a bit.
    void offer_bit() {
        const bool is_wanted = core_.entropy_ready && !core_.reset && !is_withheld_;
        if (is_wanted && bits_.empty() && !is_dead_) {
            for (const uint32_t byte : source_()) {
                for (int bit = 7; bit >= 0; --bit) bits_.push_back(byte >> bit & 1);
            }
            is_dead_ = bits_.empty();
        }
        core_.entropy_valid = is_wanted && !bits_.empty();
        core_.entropy_bit = core_.entropy_valid && bits_.front();
        if (core_.entropy_valid) bits_.pop_front();
    }

    bool is_working() const { return PROBE(working); }

private:
    Vcore& core_;
    const Source source_;
    std::deque<bool> bits_;
    bool is_dead_ = false, is_withheld_ = false;
};
#else
struct Wiring {
    Wiring(Vcore&, Source) {}
    void receive_root(Receiver) {}
    void receive_rom(Receiver) {}
    void change_source() {}
    void starve(bool) {}
    void offer_bit() {}
    bool is_working() const { return false; }
};
#endif

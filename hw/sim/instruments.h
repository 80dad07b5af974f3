// Counts the toggles of a model's public signals, and flips them. Only a model that src/instrumented
// has prepared has any but the probes. That module is the other end, and names the requests' words.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "verilated.h"
#include "verilated_syms.h"

class Instruments {
public:
    using Words = std::vector<uint32_t>;

    // In the place of a signal's group: it is not counted. Beside it: the signal belongs to the generator of masks.
    static constexpr uint32_t kIgnored = 0xffff, kGenerator = 0x10000;
    // In the place of a signal to flip, of a cycle, or of a seed.
    static constexpr uint32_t kNone = ~0u;

    // For each signal, the length of its path and that many characters. A large memory is no signal.
    Words list(VerilatedContext& context) {
        Words words;
        signals_.clear();
        for (const auto& [path, scope] : *context.scopeNameMap()) {
            if (!scope->varsp()) continue;
            for (const auto& [name, variable] : *scope->varsp()) {
                const std::string whole = std::string(path) + "." + name;
                words.push_back(whole.size());
                words.insert(words.end(), whole.begin(), whole.end());
                signals_.push_back(&variable);
            }
        }
        return words;
    }

    size_t signal_count() const { return signals_.size(); }

    // Takes the signal that is high during a run, and the group of each.
    void assign(uint32_t running, Words groups) {
        running_ = bytes_of(running);
        groups_ = std::move(groups);
        group_count_ = 0;
        // Signals are small and lie close together, so they are compared eight bytes at a time.
        std::map<std::pair<uintptr_t, uint32_t>, uint64_t> masks;
        generator_.clear();
        for (size_t signal = 0; signal < signals_.size(); ++signal) {
            if (groups_[signal] & kGenerator) generator_.push_back(signal);
            const uint32_t group = groups_[signal] &= ~kGenerator;
            if (group == kIgnored) continue;
            group_count_ = std::max(group_count_, group + 1);
            for (size_t byte = 0; byte < signals_[signal]->totalSize(); ++byte) {
                const auto address = reinterpret_cast<uintptr_t>(bytes_of(signal) + byte);
                reinterpret_cast<uint8_t*>(&masks[{address / 8 * 8, group}])[address % 8] = 0xff;
            }
        }
        watches_.clear();
        for (const auto& [place, mask] : masks) {
            watches_.push_back({reinterpret_cast<const uint64_t*>(place.first), mask, 0, place.second});
        }
    }

    // Gives the generator a state that follows from the seed alone. With none, it is held at zero.
    void seed_masks(uint32_t seed) {
        holds_masks_ = seed == kNone;
        std::mt19937 random(seed);
        for (const size_t signal : generator_) {
            std::fill_n(bytes_of(signal), signals_[signal]->totalSize(), 0);
            const int width = holds_masks_ ? 0 : signals_[signal]->packed().elements();
            for (int bit = 0; bit < width; ++bit) bytes_of(signal)[bit / 8] |= (random() & 1) << bit % 8;
        }
    }

    void start_counting() { is_counting_ = true; }

    // For each cycle of a run since the start: the core's count of cycles, and each group's toggles.
    Words end_counting() {
        is_counting_ = false;
        return std::exchange(counts_, {});
    }

    // Flips a bit after `gate` has been high for this many cycles. The seed chooses the bit, and also the signal if
    // none is given.
    void arm(uint32_t gate, uint32_t cycle, uint32_t signal, uint32_t seed) {
        gate_ = bytes_of(gate);
        flip_cycle_ = cycle;
        flip_signal_ = signal;
        random_.seed(seed);
        flip_.clear();
    }

    // The signal and the bit that was flipped, and the core's count of cycles then. Or else the cycles still to wait.
    Words disarm() {
        gate_ = nullptr;
        return flip_.empty() ? Words{flip_cycle_} : flip_;
    }

    // Comes after each rising edge.
    void tick(uint32_t core_cycle) {
        if (!running_) return;
        if (holds_masks_) {
            for (const size_t signal : generator_) std::fill_n(bytes_of(signal), signals_[signal]->totalSize(), 0);
        }
        if (is_counting_ && *running_) count(core_cycle);
        was_running_ = *running_;
        if (gate_ && *gate_ && flip_cycle_-- == 0) flip(core_cycle);
    }

private:
    static constexpr int kControlBits = 32;

    struct Watch {
        const uint64_t* word;
        uint64_t mask, last;
        uint32_t group;
    };

    uint8_t* bytes_of(size_t signal) const { return static_cast<uint8_t*>(signals_[signal]->datap()); }

    static int ones(uint64_t bits) {
        bits -= bits >> 1 & 0x5555555555555555;
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
        return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
    }

    // The first cycle of a run only notes the state.
    void count(uint32_t core_cycle) {
        counts_.push_back(core_cycle);
        counts_.resize(counts_.size() + group_count_);
        uint32_t* const row = &*(counts_.end() - group_count_);
        for (Watch& watch : watches_) {
            const uint64_t changed = (*watch.word ^ watch.last) & watch.mask;
            if (!changed) continue;
            watch.last = *watch.word;
            if (was_running_) row[watch.group] += ones(changed);
        }
    }

    // Half of the flips go to any signal alike, and so mostly to control; the others to any bit alike.
    // A wide register that holds zeros is idle, and is not chosen.
    void flip(uint32_t core_cycle) {
        const bool is_by_bit = random_() & 1;
        size_t most_bytes = 0;
        for (const VerilatedVar* signal : signals_) most_bytes = std::max(most_bytes, signal->totalSize());
        for (;;) {
            const bool is_given = flip_signal_ != kNone;
            const size_t signal = is_given ? flip_signal_ : random_() % signals_.size();
            const VerilatedVar& variable = *signals_[signal];
            if (!is_given && (!variable.isPublicRW() || groups_[signal] == kIgnored)) continue;
            const size_t width = variable.packed().elements(), size = variable.entSize();
            const size_t rows = variable.totalSize() / size;
            if (is_by_bit && random_() % (8 * most_bytes) >= rows * width) continue;
            const size_t row = random_() % rows, bit = random_() % width;
            uint8_t* const bytes = bytes_of(signal) + row * size;
            const bool is_idle = width > kControlBits && std::all_of(bytes, bytes + size, std::logical_not<>());
            if (is_idle && !is_given) continue;
            bytes[bit / 8] ^= 1 << bit % 8;
            flip_ = {uint32_t(signal), uint32_t(row * width + bit), core_cycle};
            gate_ = nullptr;
            return;
        }
    }

    std::vector<const VerilatedVar*> signals_;
    Words groups_, counts_, flip_;
    std::vector<Watch> watches_;
    std::vector<size_t> generator_;
    const uint8_t *running_ = nullptr, *gate_ = nullptr;
    uint32_t group_count_ = 0, flip_cycle_ = 0, flip_signal_ = kNone;
    bool is_counting_ = false, was_running_ = false, holds_masks_ = false;
    std::mt19937_64 random_;
};

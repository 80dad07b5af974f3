// A host on the two AXI4-Streams of a cluster, which stalls both at random. For a single core CLUSTER is
// not defined, and nothing passes. A beat is two words: its limb, and whether it is its packet's last.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <vector>

#include "Vcore.h"

struct Traffic {
    uint32_t stalls;  // of a hundred cycles
    uint32_t seed;
    uint32_t packets;  // of results, after which it ends
    uint32_t cycles;   // after which it ends in any case
};

#ifdef CLUSTER
inline void rest_streams(Vcore& core) { core.s_axis_tvalid = core.m_axis_tready = 0; }

// Gives the number of beats taken, the cycles, and the beats received. `fall` and `rise` drive the clock.
template <typename Fall, typename Rise>
std::vector<uint32_t> stream(Vcore& core, Traffic traffic, const std::vector<uint32_t>& jobs, Fall fall, Rise rise) {
    std::mt19937 random(traffic.seed);
    std::vector<uint32_t> answer(2);
    std::array<uint32_t, 3> waiting = {};
    uint32_t taken = 0, packets = 0, cycles = 0;
    for (; (2 * taken < jobs.size() || packets < traffic.packets) && cycles < traffic.cycles; ++cycles) {
        if (!core.s_axis_tvalid) {
            core.s_axis_tvalid = 2 * taken < jobs.size() && random() % 100 >= traffic.stalls;
            core.s_axis_tdata = core.s_axis_tvalid ? jobs[2 * taken] : random();
            core.s_axis_tlast = core.s_axis_tvalid ? jobs[2 * taken + 1] : random() & 1;
        }
        core.m_axis_tready = random() % 100 >= traffic.stalls;
        fall();
        // AXI4-Stream lets no beat change or vanish while it waits.
        const std::array<uint32_t, 3> offer = {core.m_axis_tvalid, core.m_axis_tdata, core.m_axis_tlast};
        if (waiting[0] && waiting != offer) std::abort();
        waiting = core.m_axis_tready ? decltype(waiting){} : offer;
        const bool is_taken = core.s_axis_tvalid && core.s_axis_tready;
        if (core.m_axis_tvalid && core.m_axis_tready) {
            answer.insert(answer.end(), {core.m_axis_tdata, core.m_axis_tlast});
            packets += core.m_axis_tlast;
        }
        rise();
        taken += is_taken;
        if (is_taken) core.s_axis_tvalid = 0;
    }
    rest_streams(core);
    answer[0] = taken;
    answer[1] = cycles;
    return answer;
}
#else
inline void rest_streams(Vcore&) {}

template <typename Fall, typename Rise>
std::vector<uint32_t> stream(Vcore&, Traffic, const std::vector<uint32_t>&, Fall, Rise) {
    return {0, 0};
}
#endif

#include "routes/count/frontier.hpp"

#include <bit>

namespace ratrun {

std::vector<Turn> turns_for(const Order& order, const Neighbours& neighbours, std::uint32_t unit) {
    constexpr unsigned waiting = 100;
    constexpr unsigned taken = 101;
    std::vector<unsigned> slot_of(neighbours.size(), waiting);
    unsigned busy = 0;
    const auto slot = [&](std::uint32_t vertex) {
        if (slot_of[vertex] == waiting) slot_of[vertex] = std::countr_one(busy);
        busy |= 1U << slot_of[vertex];
        return slot_of[vertex];
    };
    slot(Network::entry);
    slot(Network::exit);

    std::vector<Turn> turns;
    turns.reserve(order.vertices.size());
    for (const std::uint32_t vertex : order.vertices) {
        Turn turn{.slot = slot(vertex), .width = order.widths[turns.size()]};
        turn.touched = Key{1} << 5 * turn.slot;
        for (const RouteGraph::Arc& arc : neighbours[vertex]) {
            if (slot_of[arc.to] == taken) continue;
            const Turn::Join join{turn.slot, slot(arc.to), unit == 0 ? 0 : arc.length / unit};
            for (const Turn::Join& other : turn.extensions) {
                if (other.b != join.b)
                    turn.crossings.push_back({other.b, join.b, other.length + join.length});
            }
            turn.extensions.push_back(join);
            turn.touched |= Key{1} << 5 * join.b;
        }
        busy &= ~(1U << turn.slot);
        slot_of[vertex] = taken;
        turns.push_back(std::move(turn));
    }
    return turns;
}

}  // namespace ratrun

// A student's own route or order of visits, which plays beside the Lab's search.
#include <climits>

#include "flows/lab/lab.hpp"
#include "judge/task.hpp"
#include "lab/review.hpp"
#include "open/link.hpp"

namespace ratrun {

using namespace ui;

constexpr int most_search_letters = 200'000;

Element Lab::mine_field() {
    const Act typed = [this] {
        try {
            show_mine();
        } catch (const Error&) {
            return;  // half a pair is being typed
        }
    };
    return form({text("mine", most_search_letters, typed_search_, typed, [this] { show_mine(); })
                     .named(phrase("My search"))
                     .hinted(phrase("Paste a route, or the tiles visited"))});
}

void Lab::show_mine() {
    mine_ = judge::pairs_in(typed_search_);
    tab_ = LabTab::search;
    restart();
    linked_step_ = INT_MAX;
}

bool Lab::take(const MazeSource& file) {
    try {
        const MazeSource::Content content = load_content(file);
        const auto* code = std::get_if<MazeSource::Code>(&content);
        const std::string* text =
            code != nullptr ? &code->text : std::get_if<std::string>(&content);
        if (text == nullptr || text->size() > most_search_letters || sketch_.maze().cells ||
            name_is_code(*text) || Link::is_address(*text) ||
            !looks_like_a_search(sketch_.maze(), judge::pairs_in(*text)))
            return false;
        typed_search_ = replaced(*text, "\n", " ; ");
        mine_ = judge::pairs_in(*text);
    } catch (const Error&) {
        return false;
    }
    tab_ = LabTab::search;
    restart();
    linked_step_ = INT_MAX;
    return true;
}

void Lab::link_mine(LinkOptions& options) {
    constexpr std::size_t most_in_a_link = 2000;
    Texts places;
    for (const Point place : mine_) places.push_back(spell(place));
    std::string text = options.reads() || places.size() > most_in_a_link ? "" : joined(places, "_");
    options.keep("mine", text, most_search_letters);
    if (!options.reads()) return;
    typed_search_ = replaced(text, "_", " ");
    mine_ = judge::pairs_in(text);
}

}  // namespace ratrun

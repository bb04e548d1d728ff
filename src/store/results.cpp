#include "store/results.hpp"

#include "maze/say.hpp"

namespace ratrun {
namespace {

std::string save_name(const std::string& player) {
    return player == "1" ? "save" : "save-" + player;
}

std::string spare_name(const std::string& player) {
    return save_name(player) + ".good";
}

}  // namespace

void Results::merge(const std::string& player, Progress& all, const std::string& dropped_game) {
    const std::shared_ptr<void> lock = storage_.lock();
    const std::string name = save_name(player);
    const std::optional<std::string> text = storage_.read(name);
    const Salvage stored = text ? salvage_progress(*text) : Salvage();
    // A file that is gone was deleted by someone who wants to start again.
    const Progress spare =
        text ? salvage_progress(storage_.read(spare_name(player)).value_or("")).progress
             : Progress();
    all.adopt_results(spare);
    all.adopt_results(stored.progress);
    all.in_hand = stored.progress.in_hand;
    const bool drops =
        !dropped_game.empty() && all.in_hand && all.in_hand->stage.id() == dropped_game;
    if (drops) all.in_hand.reset();

    const std::string aside = stored.is_whole ? "" : set_aside(name, *text);
    if (!stored.is_whole || drops || all.best != stored.progress.best)
        storage_.write(name, to_json(all));
    if (!stored.is_whole)
        notes_.push_back(
            say("The save file was damaged, and is set aside as {}. Results recovered: {}.", aside,
                all.best.size()));
    if (all.best != spare.best) storage_.write(spare_name(player), to_json({all.best}));
}

std::string Results::set_aside(const std::string& name, const std::string& text) {
    std::string aside = name + ".damaged";
    for (int copy = 2; storage_.read(aside).value_or(text) != text; ++copy)
        aside = name + ".damaged-" + spell(copy);
    storage_.write(aside, text);
    return storage_.place_of(aside);
}

Progress Results::load(const std::string& player) {
    Progress all = waiting_.contains(player) ? waiting_.at(player) : Progress();
    try {
        merge(player, all);
        waiting_.erase(player);
    } catch (const Error& error) {
        // With results waiting, `flush` has more to say.
        if (!waiting_.contains(player)) notes_.push_back(error.message());
    }
    return all;
}

void Results::add(const std::string& player, const Progress& progress) {
    waiting_[player].adopt_results(progress);
}

void Results::drop_game(const std::string& player, const std::string& id) {
    Progress all;
    try {
        merge(player, all, id);
    } catch (const Error&) {
        return;  // it only goes on taking up room
    }
}

void Results::remove(const std::string& player) {
    waiting_.erase(player);
    storage_.remove(save_name(player));
    storage_.remove(spare_name(player));
}

void Results::flush() {
    std::optional<Message> failure;
    std::erase_if(waiting_, [&](const auto& entry) {
        try {
            Progress all = entry.second;
            merge(entry.first, all);
            return true;
        } catch (const Error& error) {
            failure = error.message();
            return false;
        }
    });
    if (failure) throw Error(*failure);
}

}  // namespace ratrun

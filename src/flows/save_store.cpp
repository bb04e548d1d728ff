#include "flows/save_store.hpp"

#include "text/language.hpp"

namespace ratrun {
namespace {

Message not_saved(const std::exception& failure) {
    return say("your progress is not being saved: {}", explain(failure));
}

}  // namespace

Progress SaveStore::load_stored() {
    try {
        return read_or_set_aside();
    } catch (const Error& error) {
        report(error.message());
        return {};
    }
}

Progress SaveStore::read_or_set_aside() {
    const std::optional<std::string> bytes = read();
    if (!bytes) return {};
    Salvage found = salvage_progress(*bytes);
    if (found.is_whole) return std::move(found.progress);
    try {
        const std::string name = set_aside(*bytes);
        write(to_json(found.progress));
        report(say(
            "the saved game was damaged; what could be read is kept, and the file has been set aside as {}",
            name));
    } catch (const Error& error) {
        report(not_saved(error));
    }
    return std::move(found.progress);
}

bool SaveStore::store(Progress progress) {
    try {
        for (const auto& [key, score] : read_or_set_aside().best) progress.record(key, score);
        std::string json = to_json(progress);
        if (json.size() > capacity()) {
            progress.in_hand.reset();
            json = to_json(progress);
            report(say("this maze is too large to be saved; your results still are"));
        }
        write(json);
    } catch (const NewerSave& error) {
        report(error.message());
    } catch (const std::exception& failure) {
        report(not_saved(failure));
        return false;
    }
    return true;
}

}  // namespace ratrun

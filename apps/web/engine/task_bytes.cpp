#include "task_bytes.hpp"

#include "archive.hpp"
#include "text/language.hpp"

namespace ratrun::web {
namespace {

template <class Result>
std::any unpack(std::string bytes) {
    Result result;
    Archive(std::move(bytes)).pass(result);
    return result;
}

}  // namespace

PackedTask pack_task(Task task) {
    Archive archive;
    std::string language = current_language();
    archive.pass(language);
    archive.pass(task);
    return {
        std::move(archive.bytes()),
        std::visit([]<class Work>(const Work&) { return &unpack<typename Work::Result>; }, task)};
}

bool needs_tools(const Task& task) {
    if (const auto* opening = std::get_if<OpenTask>(&task))
        return std::holds_alternative<Bitmap>(opening->source.content);
    return std::visit([]<class Work>(const Work&) { return !is_for_play<Work>; }, task);
}

}  // namespace ratrun::web

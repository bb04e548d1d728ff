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

std::string perform_packed(std::string bytes, const Control& control) {
    std::string language;
    Task task;
    {
        Archive given(std::move(bytes));
        given.pass(language);
        given.pass(task);
    }
    set_language({language});
    Archive answer;
    std::visit(
        [&](const auto& work) {
            auto result = work(control);
            answer.pass(result);
        },
        task);
    return std::move(answer.bytes());
}

}  // namespace ratrun::web

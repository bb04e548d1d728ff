#include "host.hpp"

#include "draw/svg.hpp"
#include "maze/limits.hpp"
#include "open/file_kind.hpp"
#include "task_bytes.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun::web {
namespace {

MazeSource::Content content_of(const val& incoming) {
    const auto kind = incoming["kind"].as<std::string>();
    if (kind == "too large")
        fail("the input is past the limit of {} MiB", limits::file_bytes >> 20);
    if (kind == "refused") encoding_of(incoming["content"].as<std::string>());
    if (kind == "undecodable") refuse_picture();
    if (kind == "unreadable") fail("the file cannot be read");
    if (kind == "picture") {
        check_picture_size(incoming["width"].as<int>(), incoming["height"].as<int>());
        return bitmap_of(incoming);
    }
    return incoming["content"].as<std::string>();
}

}  // namespace

MazeSource source_of(const val& incoming) {
    const auto name = incoming["name"].as<std::string>();
    if (name.empty() && incoming["kind"].as<std::string>() == "text")
        return MazeSource::pasted(incoming["content"].as<std::string>());
    MazeSource source{name, naming(name, [&] { return content_of(incoming); })};
    if (const val url = incoming["url"]; url.isString())
        source.data_url = [url] { return url.as<std::string>(); };
    return source;
}

Abilities WebHost::abilities() const {
    return {.has_keys = platform_["hasKeys"].as<bool>(),
            .names_files = false,
            .prints = false,
            .quits = false,
            .animates = platform_["animates"].as<bool>(),
            .has_camera = !platform_["hasKeys"].as<bool>(),
            .may_forget = platform_["persistence"]["mayForget"].as<bool>(),
            .installs = platform_["persistence"]["installs"].as<bool>()};
}

std::vector<std::string> WebHost::preferred_languages() const {
    return emscripten::vecFromJSArray<std::string>(platform_["languages"]);
}

Ticket WebHost::file(Request request) {
    requests_[++last_request_] = std::move(request);
    return {this, [this, number = last_request_](void* /*host*/) {
                if (requests_.erase(number) > 0) platform_.call<void>("cancel", number);
            }};
}

Ticket WebHost::start(Task task, Listener listener) {
    const bool is_for_tools = needs_tools(task);
    const PackedTask packed = pack_task(std::move(task));
    Ticket ticket = file({std::move(listener), packed.unpack_result});
    platform_.call<void>("start", last_request_, view_of(packed.bytes), is_for_tools);
    return ticket;
}

Ticket WebHost::write(Output output, Listener listener) {
    const auto* document = std::get_if<Document>(&output.content);
    Ticket ticket = file({std::move(listener)});
    if (document == nullptr || output.format == "svg") {
        platform_.call<void>("saveText", last_request_, output.path,
                             document != nullptr ? svg_of(*document, 0, media_)
                                                 : std::get<std::string>(output.content));
    } else if (output.format == "pdf") {
        requests_[last_request_].document = *document;
        platform_.call<void>("savePdf", last_request_, output.path, one_line(document->title),
                             document->size.x, document->size.y, document->pages);
    } else if (output.format == "gif") {
        requests_[last_request_].document = *document;
        val delays = val::array();
        for (int page = 0; page < document->pages; ++page)
            delays.set(page, document->milliseconds_on(page));
        platform_.call<void>("saveGif", last_request_, output.path, delays);
    } else {
        requests_[last_request_].document = *document;
        platform_.call<void>("savePng", last_request_, output.path, paint_page(last_request_, 0));
    }
    return ticket;
}

void WebHost::draw_page(int request, int page, const val& painter) {
    WebCanvas canvas(painter, 0);
    requests_.at(request).document->draw(canvas, page);
}

val WebHost::paint_page(int request, int page) {
    const Document& document = *requests_.at(request).document;
    constexpr double most_pixels = 16'000'000;  // of a canvas in Safari
    const double scale = std::min(document.pixels_a_unit,
                                  std::sqrt(most_pixels / document.size.x / document.size.y));
    return media_.painted((document.size * scale).rounded(), scale,
                          [&](Canvas& canvas) { document.draw(canvas, page); });
}

void WebHost::finish(int request, std::string bytes) {
    if (!requests_.contains(request)) return;
    const auto unpack = requests_.at(request).unpack_result;
    std::any result;
    try {
        if (unpack != nullptr) result = unpack(std::move(bytes));
    } catch (const std::bad_alloc& failure) {
        return fail(request, explain(failure));
    }
    requests_.extract(request).mapped().listener.done(std::move(result));
}

void WebHost::fail(int request, const std::string& reason) {
    if (const auto found = requests_.extract(request))
        found.mapped().listener.failed(
            reason.empty()
                ? phrase("the browser could not finish this; it may be short of memory, or offline")
                : reason);
}

void WebHost::report(int request, double progress) {
    if (requests_.contains(request)) requests_.at(request).listener.progress(progress);
}

void WebHost::choose_file(const std::string& /*title*/,
                          const std::function<void(MazeSource)>& chosen) {
    receiver_ = chosen;
    platform_.call<void>("chooseFile", false);
}

void WebHost::read_data_url(const std::string& name, const std::string& url,
                            const std::function<void(MazeSource)>& read) {
    receiver_ = read;
    platform_.call<void>("readDataUrl", name, url);
}

void WebHost::take_photo(const std::function<void(MazeSource)>& taken) {
    receiver_ = taken;
    platform_.call<void>("chooseFile", true);
}

void WebHost::paste(const std::function<void(MazeSource)>& pasted) {
    receiver_ = pasted;
    platform_.call<void>("paste");
}

void WebHost::receive(MazeSource source) {
    if (receiver_) std::exchange(receiver_, {})(std::move(source));
}

void WebHost::set_sound(const Theme& theme, const std::string& music, int music_volume,
                        int effects_volume) {
    platform_["sound"].call<void>("set",
                                  val::array(theme.effect_files.begin(), theme.effect_files.end()),
                                  music, music_volume, effects_volume);
}

}  // namespace ratrun::web

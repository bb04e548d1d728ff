#include "flows/picture/picture_work.hpp"

#include <nlohmann/json.hpp>

#include "flows/app.hpp"

namespace ratrun {
namespace {

using nlohmann::json;

/// Places are shares of the picture's sides, since a browser decodes a large photograph smaller.
std::string corrections_text(const PictureEdits& edits, const Bitmap& image) {
    const auto place = [&](Spot at) { return json{at.x / image.width, at.y / image.height}; };
    json made{{"strokes", json::array()}};
    if (const std::optional<Box>& crop = edits.crop)
        made["crop"] = {place(Spot::middle_of(crop->corner())),
                        place(Spot::middle_of({crop->right - 1, crop->bottom - 1}))};
    if (edits.start) made["start"] = place(Spot::middle_of(*edits.start));
    if (edits.goal) made["goal"] = place(Spot::middle_of(*edits.goal));
    for (const Retouch& stroke : edits.retouches)
        made["strokes"].push_back(
            {place(stroke.from), place(stroke.to), stroke.radius / image.width, stroke.is_wall});
    return made.dump();
}

PictureEdits corrections_in(const Record& record, const Bitmap& image) {
    const auto share = [](const json& number) {
        return std::clamp(number.get<double>(), 0.0, 1 - 1e-9);
    };
    const auto place = [&](const json& pair) {
        return Spot{share(pair.at(0)) * image.width, share(pair.at(1)) * image.height};
    };
    try {
        const json given = json::parse(record.field("corrections"));
        PictureEdits edits;
        if (given.contains("crop"))
            edits.crop = Box::of(place(given["crop"].at(0)).pixel()) |
                         Box::of(place(given["crop"].at(1)).pixel());
        if (given.contains("start")) edits.start = place(given["start"]).pixel();
        if (given.contains("goal")) edits.goal = place(given["goal"]).pixel();
        for (const json& stroke : given.at("strokes"))
            edits.retouches.push_back({place(stroke.at(0)), place(stroke.at(1)),
                                       share(stroke.at(2)) * image.width,
                                       stroke.at(3).get<bool>()});
        return edits;
    } catch (const json::exception&) {
        return {};
    }
}

Fields fields_of(const PictureWork& work) {
    return {{"digest", work.digest}, {"corrections", corrections_text(work.edits, work.image)}};
}

PictureWork work_of(const Record& record, const Bitmap& image) {
    return {record.field("digest"), record.title, image, corrections_in(record, image)};
}

}  // namespace

void take_picture(App& app, const MazeSource& file, const Bitmap& image) {
    std::string url = file.data_url ? file.data_url() : app.host().graphics().data_url(image);
    PictureWork& work = app.files().picture();
    Kept& kept = app.kept(folders::pictures);
    work = {digest_of(url), file.name.substr(file.name.rfind('/') + 1), image};
    kept.start_new();
    if (kept.choose_with("digest", work.digest)) {
        kept.catch_up();
        work = work_of(kept.record(), image);
    }
    kept.keep(work.name, fields_of(work), std::move(url));
}

void keep_corrections(App& app) {
    const PictureWork& work = app.files().picture();
    // A start with no goal yet may be a stray tap.
    if (work.edits.start && !work.edits.goal) return;
    app.kept(folders::pictures).keep(work.name, fields_of(work));
}

void catch_up_picture(App& app, const Act& changed) {
    PictureWork& work = app.files().picture();
    Kept& kept = app.kept(folders::pictures);
    const bool is_other_version = kept.catch_up();
    const Record record = kept.record();
    const bool is_decoded = record.field("digest") == work.digest;
    if (is_decoded && !is_other_version) return;
    work = is_decoded ? work_of(record, work.image) : PictureWork{};
    changed();
    if (record.id.empty()) return;
    // It is loaded even if it is decoded, so that a copy can be given it.
    kept.load_attachment([&app, &work, record, changed, is_decoded](const std::string& url) {
        if (is_decoded) return;
        app.host().read_data_url(
            record.title, url,
            app.on_this_screen<MazeSource>([&app, &work, record, changed](MazeSource file) {
                app.files().read({.source = std::move(file), .is_offered = true},
                                 [&app, &work, record, changed](const OpenTask::Result& result) {
                                     const Record& now = app.kept(folders::pictures).record();
                                     if (!result.picture || now.id != record.id) return;
                                     work = work_of(now, *result.picture);
                                     changed();
                                 });
            }));
    });
}

}  // namespace ratrun

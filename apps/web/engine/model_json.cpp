#include "model_json.hpp"

#include <nlohmann/json.hpp>

#include "flows/links.hpp"

namespace ratrun::web {
namespace {

using Json = nlohmann::json;

Json json_of(const Element& element) {
    constexpr std::array kinds{"row",    "column", "form",   "card",  "scroll",
                               "gap",    "label",  "button", "check", "slider",
                               "number", "choice", "text",   "list",  "canvas"};
    constexpr std::array traits{"hidden",  "disabled", "wraps",  "centred",    "yields",  "tool",
                                "repeats", "toggles",  "unseen", "whenNarrow", "whenWide"};
    Json json;
    const auto put = [&]<class Value>(const char* name, const Value& value) {
        if (value != Value{}) json[name] = value;
    };
    json["kind"] = kinds.at(static_cast<int>(element.kind));
    for (std::size_t bit = 0; bit < traits.size(); ++bit)
        put(traits[bit], (element.traits >> bit & 1) != 0);
    put("id", element.id);
    if (element.is(Element::hidden)) return json;
    put("role", element.role);
    put("text", element.text);
    put("name", element.name);
    put("hint", element.hint);
    put("icon", element.icon);
    put("pictured", static_cast<bool>(element.draw));
    put("value", element.value);
    put("least", element.least);
    put("most", element.most);
    put("items", element.items);
    put("stretch", element.stretch);
    put("spacing", element.spacing);
    put("leastWidth", element.least_size.x);
    put("leastHeight", element.least_size.y);
    put("mostWidth", element.most_size.x);
    put("mostHeight", element.most_size.y);
    put("points", static_cast<bool>(element.point));
    for (const Element& child : element.children) json["children"].push_back(json_of(child));
    return json;
}

}  // namespace

std::string model_json(App& app) {
    const Model& model = app.model();
    Json json{
        {"page", page_name(model.page)},
        {"title", model.title},
        {"body", json_of(model.body)},
        {"cardPlace", std::array{"centre", "top", "bottom"}.at(static_cast<int>(model.card_place))},
        {"notice", model.notice},
        {"spoken", model.spoken},
        {"status", model.status},
        {"dark", model.dark},
        {"keepsKeys", model.keeps_keys},
        {"focus", model.focus},
        {"focusNumber", model.focus_number},
        {"language", replaced(current_language(), "_", "-")},
        {"backdrop", app.theme().art(sprites::backdrop).id}};
    if (model.card) json["card"] = json_of(*model.card);
    if (model.activity) json["activity"] = json_of(*model.activity);
    for (const auto& [name, colour] : app.theme().style_colours())
        json["colours"][name] = colour.css();
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ratrun::web

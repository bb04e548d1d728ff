#include "qt/native_host.hpp"

#include <QSettings>
#include <ostream>

#include "qt/convert.hpp"
#include "qt/disk.hpp"
#include "qt/documents.hpp"

namespace ratrun {

Settings::Entries stored_settings() {
    const QSettings file("ratrun", "ratrun");
    Settings::Entries entries;
    for (const QString& name : file.allKeys())
        entries[name.toStdString()] = file.value(name).toString().toStdString();
    return entries;
}

bool NativeHost::save_settings(const Settings::Entries& entries) {
    QSettings file("ratrun", "ratrun");
    for (const auto& [name, value] : entries) file.setValue(qt(name), qt(value));
    file.sync();
    return file.status() == QSettings::NoError;
}

Ticket NativeHost::start(Task task, Listener listener) {
    return workers_.start(
        [task = std::move(task)](const Control& control) { return perform(task, control); },
        std::move(listener));
}

Ticket NativeHost::write(Output output, Listener listener) {
    const auto work = [output = std::move(output)](const Control& control) {
        const auto* document = std::get_if<Document>(&output.content);
        const std::string bytes = document != nullptr
                                      ? encode_document(*document, output.format, control)
                                      : std::get<std::string>(output.content);
        if (control.stop.stop_requested()) throw Stopped();
        write_file(output.path, [&](std::ostream& out) { out << bytes; });
        return std::any();
    };
    return workers_.start(work, std::move(listener));
}

// Standard input is the terminal's, or nobody's, by now.
MazeSource NativeHost::source_named(const std::string& name) const {
    return ratrun::source_named(name == "-" ? "./-" : name);
}

}  // namespace ratrun

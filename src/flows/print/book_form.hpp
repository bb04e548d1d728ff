#pragma once

#include "flows/app.hpp"

namespace ratrun {

/// The options of `ratrun print`, as fields.
class BookForm {
public:
    BookForm(App& app, Act changed);

    [[nodiscard]] Element view();
    /// Throws Error for a field that cannot be used.
    [[nodiscard]] BookOptions options() const;
    void link(LinkOptions& options);

private:
    void choose_picture();

    App& app_;
    Act changed_;
    std::string source_ = "new";
    int count_ = 8;
    std::string title_;
    std::string difficulty_ = "rising";
    std::string letters_;
    std::optional<Silhouette> picture_;
    std::string per_page_ = "1";
    std::string paper_;
    int binding_ = 0;
    std::string algorithm_ = GenerateOptions{}.algorithm;
    std::string size_;
    int loops_ = 0;
    std::string seed_;
    bool answers_ = true;
    std::shared_ptr<BookForm*> self_ =
        std::make_shared<BookForm*>(this);  // a file may be chosen after it is gone
};

}  // namespace ratrun

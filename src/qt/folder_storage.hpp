#pragma once

#include "store/storage.hpp"

namespace ratrun {

/// A file for each name: "save.good" is save.json.good, and "levels/3f9a" is levels/3f9a.json.
class FolderStorage : public Storage {
public:
    explicit FolderStorage(std::string folder) : folder_(std::move(folder)) {}

    std::optional<std::string> read(const std::string& name) override;
    void write(const std::string& name, const std::string& text) override;
    void remove(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    std::size_t size(const std::string& name) override;
    [[nodiscard]] std::shared_ptr<void> lock() override;
    [[nodiscard]] std::string place_of(const std::string& name) const override;

private:
    std::string folder_;
};

}  // namespace ratrun

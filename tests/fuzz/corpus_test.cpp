#include "fuzz/targets.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using Corpus = InScratchFolder;

TEST_F(Corpus, EveryInputAndEveryBeginningOfOneIsReadOrRefused) {
    const QFileInfoList targets =
        QDir(RATRUN_SOURCE "/tests/fuzz/corpus").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    ASSERT_GE(targets.size(), 8);
    for (const QFileInfo& target : targets) {
        int accepted = 0;
        for (const QFileInfo& file : QDir(target.filePath()).entryInfoList(QDir::Files)) {
            const std::string bytes = get(file.filePath());
            for (std::size_t length = 0; length <= bytes.size(); ++length)
                ASSERT_NO_THROW(accepted +=
                                fuzz(target.fileName().toStdString(), bytes.substr(0, length)))
                    << file.filePath().toStdString() << ' ' << length;
        }
        EXPECT_GT(accepted, 0) << target.fileName().toStdString();
    }
}

}  // namespace
}  // namespace ratrun

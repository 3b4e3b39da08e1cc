#pragma once

#include "storage/output.h"
#include "ui/widgets/background.h"

#include <string>

namespace spillway::ui {

class Banner;

/// Asks where to write. If a file is there, it says what would be lost, and `chosen` runs only if the user agrees.
void chooseOutput(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                  storage::OutputKind kind, std::function<void(const storage::Output&)> chosen);

/// Asks where to export, writes the file off the UI thread, and says in a banner how that went.
class FileExport : public QObject {
    Q_OBJECT
public:
    explicit FileExport(Banner* outcome);

    /// `render` runs on another thread, so it must own all that it uses.
    void choose(const QString& title, const QString& suggestedName, const QString& filter, storage::OutputKind kind,
                std::function<std::string()> render);

private:
    Banner* m_outcome;
    Background m_writing;
};

} // namespace spillway::ui

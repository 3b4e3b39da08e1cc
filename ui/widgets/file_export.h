#pragma once

#include "ui/widgets/background.h"

#include <string>

namespace spillway::ui {

class Banner;

/// Asks where to export, writes the file off the UI thread, and says in a banner how that went.
class FileExport : public QObject {
    Q_OBJECT
public:
    explicit FileExport(Banner* outcome);

    /// `render` runs on another thread, so it must own all that it uses.
    void choose(const QString& title, const QString& suggestedName, const QString& filter,
                std::function<std::string()> render);

private:
    Banner* m_outcome;
    Background m_writing;
};

} // namespace spillway::ui

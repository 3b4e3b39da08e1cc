#pragma once

#include "ui/widgets/background.h"
#include "ui/workspace/workspace.h"

class QWidget;

namespace spillway::ui {

class Banner;

/// Brings a policy file into the draft, and writes the draft to one. The banner says how that went.
class PolicyFiles : public QObject {
    Q_OBJECT
public:
    enum class Format { Json, Toml };

    PolicyFiles(QWidget* parent, Workspace& workspace, Banner* banner);

    void chooseImport();
    void import(const QString& path);

    /// The draft must have no problems.
    void chooseExport();
    void copy(Format format);

private:
    QWidget* m_parent;
    Workspace& m_workspace;
    Banner* m_banner;
    Background m_reading;
    Background m_writing;
};

} // namespace spillway::ui

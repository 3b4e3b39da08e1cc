#pragma once

#include "ui/widgets/fields.h"

class QDropEvent;

namespace spillway::ui {

/// Empty unless it is one local file.
QString droppedFile(const QDropEvent* event);

/// A box for a path, with a button to browse for it.
class FileField : public TextField {
    Q_OBJECT
public:
    /// `filter` is like "Chains (*.yaml)". All files are offered too.
    FileField(const QString& label, const QString& filter, const QString& hint = {});

    /// Absolute, and as a shell would read what was typed: without quotes around it, and with "~/" as the home folder.
    /// Empty if the box is.
    [[nodiscard]] QString path() const;
};

} // namespace spillway::ui

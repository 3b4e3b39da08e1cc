#pragma once

#include "lab/results/run.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {

/// Asks how many seeds to run, and from which on.
class SeedsDialog : public Dialog {
    Q_OBJECT
public:
    SeedsDialog(QWidget* parent, lab::Seeds seeds);

Q_SIGNALS:
    void chosen(spillway::lab::Seeds seeds);
};

} // namespace spillway::ui

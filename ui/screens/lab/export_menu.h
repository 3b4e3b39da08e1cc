#pragma once

#include "lab/results/run.h"

#include <functional>
#include <memory>

class QPushButton;

namespace spillway::ui {

class Banner;

/// The Lab's Export menu, which writes the rehearsal that `shown` gives in one of its formats.
QPushButton* makeExportButton(const std::function<std::shared_ptr<const lab::Rehearsal>()>& shown, Banner* outcome);

} // namespace spillway::ui

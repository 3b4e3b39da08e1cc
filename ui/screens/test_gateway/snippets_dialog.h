#pragma once

#include "test_gateway/test_request.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {

/// Code that sends the request to the gateway at `url`, to copy.
class SnippetsDialog : public Dialog {
    Q_OBJECT
public:
    SnippetsDialog(QWidget* parent, const std::string& url, const lab::TestRequest& request);
};

} // namespace spillway::ui

#pragma once

#include <QCheckBox>

namespace spillway::ui {

/// An on/off switch that also says its state in words. To a screen reader it is a check box called `name`.
class Switch : public QCheckBox {
    Q_OBJECT
public:
    explicit Switch(const QString& name);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace spillway::ui

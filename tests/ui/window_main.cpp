#include "tests/support/suite.h"
#include "ui/shell/application.h"
#include "ui/widgets/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    spillway::ui::prepareApplication();
    spillway::ui::applyLanguage("en", QLocale("en_US"));
    if (const int pixels = qEnvironmentVariableIntValue("SPILLWAY_TEST_FONT_PIXELS"); pixels > 0) {
        QFont desktops = QApplication::font();
        desktops.setPixelSize(pixels);
        QApplication::setFont(desktops);
    }
    spillway::ui::applyTheme(spillway::ui::Scheme::Light);
    return spillway::test::runSuite(argc, argv);
}

// The floor under the window's start-up time and memory: Qt Widgets at the same size, with nothing in it.

#include <QApplication>
#include <QWidget>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    window.setAccessibleName("Empty");
    window.resize(1360, 860);
    window.show();
    return QApplication::exec();
}

#include "gateway/chains/editing/rewrite.h"

#include "base/translate.h"
#include "gateway/chains/editing/splicer.h"
#include "gateway/chains/turna_file.h"

#include <algorithm>
#include <span>

namespace spillway::gateway {
namespace {

bool isCollection(const Node& node) {
    return node.type == Node::Type::Map || node.type == Node::Type::List;
}

template <typename Parent>
size_t positionOfKey(const Parent& parent, const std::string& key) {
    const auto isNamed = [&](const auto& child) { return child.key == key; };
    return static_cast<size_t>(std::ranges::find_if(parent.children, isNamed) - parent.children.begin());
}

Syntax syntaxOf(const std::string& text) {
    if (startsAsToml(text)) {
        return Syntax::Toml;
    }
    return parseJson(text) ? Syntax::Json : Syntax::Yaml;
}

/// Walks the old tree beside the wanted one, and splices the text wherever they part.
class Rewriter {
public:
    explicit Rewriter(const std::string& text) : m_syntax(syntaxOf(text)), m_splicer(text, m_syntax) {}

    struct Lost {};

    const std::string& rewrite(const Node& old, const Node& wanted) {
        rescan();
        change(old, wanted);
        return m_splicer.text();
    }

    /// The line of the value that was being changed last.
    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] bool metAnchor() const { return m_metAnchor; }

private:
    void rescan() {
        std::optional<Place> root = layoutOf(m_splicer.text(), m_syntax);
        if (!root) {
            throw Lost();
        }
        m_root = std::move(*root);
    }

    [[nodiscard]] const Place& here(size_t levelsUp = 0) const {
        const Place* place = &m_root;
        for (const size_t index : std::span(m_path).first(m_path.size() - std::min(levelsUp, m_path.size()))) {
            place = &child(*place, index);
        }
        return *place;
    }

    static const Place& child(const Place& parent, size_t index) {
        if (index >= parent.children.size()) {
            throw Lost();
        }
        return parent.children[index];
    }

    void change(const Node& old, const Node& wanted) {
        if (isSameValue(old, wanted)) {
            return;
        }
        m_line = old.line;
        const Place& place = here();
        const std::string_view lead = std::string_view(m_splicer.text()).substr(place.start, place.lead - place.start);
        m_metAnchor = m_metAnchor || (m_syntax == Syntax::Yaml && lead.find('&') != std::string_view::npos);
        const bool isSameKind = isCollection(old) && old.type == wanted.type && place.form != Place::Form::Scalar;
        if (isSameKind && wanted.type == Node::Type::Map) {
            changeMap(old, wanted);
        } else if (isSameKind && place.isList) {
            changeList(old.children, wanted.children);
        } else {
            m_splicer.replace(here(1), place, wanted);
            rescan();
        }
    }

    void changeChild(size_t index, const Node& old, const Node& wanted) {
        m_path.push_back(index);
        m_keys.push_back(wanted.key);
        change(old, wanted);
        m_keys.pop_back();
        m_path.pop_back();
    }

    void changeMap(const Node& old, const Node& wanted) {
        if (here().form == Place::Form::Alias) {
            m_splicer.openAlias(here());
            rescan();
        }
        // A key that is not written here comes through "<<", and one that is written overrules it.
        for (const Node& entry : wanted.children) {
            const size_t had = positionOfKey(old, entry.key);
            if (had < old.children.size() && isSameValue(old.children[had], entry)) {
                continue;
            }
            const size_t written = positionOfKey(here(), entry.key);
            if (had < old.children.size() && written < here().children.size()) {
                changeChild(written, old.children[had], entry);
            } else {
                insert(here().children.size(), entry);
            }
        }
        for (const Node& entry : old.children) {
            if (positionOfKey(wanted, entry.key) == wanted.children.size()) {
                m_line = entry.line;
                m_metAnchor = m_metAnchor || positionOfKey(here(), "<<") < here().children.size();
                remove(positionOfKey(here(), entry.key));
            }
        }
    }

    /// Items that stay are moved as they are written. Removals come last, so that a list is never empty in between.
    void changeList(std::vector<Node> items, const std::vector<Node>& wanted) {
        const auto find = [](const std::vector<Node>& nodes, size_t from, const Node& node) {
            const auto rest = std::span(nodes).subspan(std::min(from, nodes.size()));
            const auto isSame = [&](const Node& each) { return isSameValue(each, node); };
            return nodes.size() - static_cast<size_t>(rest.end() - std::ranges::find_if(rest, isSame));
        };
        for (size_t at = 0; at < wanted.size(); ++at) {
            const size_t found = find(items, at, wanted[at]);
            const bool makesWay = at < items.size() && find(wanted, at, items[at]) == wanted.size();
            if (found < items.size() && found != at) {
                m_splicer.exchange(here(), child(here(), at), child(here(), found));
                rescan();
                std::swap(items[at], items[found]);
            } else if (found == items.size() && makesWay) {
                changeChild(at, items[at], wanted[at]);
            } else if (found == items.size()) {
                insert(at, wanted[at]);
                items.insert(items.begin() + static_cast<std::ptrdiff_t>(at), wanted[at]);
            }
        }
        for (size_t count = items.size(); count > wanted.size(); --count) {
            remove(count - 1);
        }
    }

    void insert(size_t index, const Node& value) {
        if (index > here().children.size()) {
            throw Lost();
        }
        m_splicer.insert(here(), index, value, m_keys);
        rescan();
    }

    void remove(size_t index) {
        child(here(), index);
        m_splicer.remove(here(), index);
        rescan();
    }

    Syntax m_syntax;
    Splicer m_splicer;
    Place m_root;
    std::vector<size_t> m_path;
    std::vector<std::string> m_keys;
    int m_line = 1;
    bool m_metAnchor = false;
};

} // namespace

bool isSameValue(const Node& left, const Node& right) {
    if (isCollection(left) || isCollection(right) || left.type == Node::Type::Null || right.type == Node::Type::Null) {
        if (left.type != right.type || left.children.size() != right.children.size()) {
            return false;
        }
    }
    for (size_t index = 0; index < left.children.size(); ++index) {
        const Node& child = left.children[index];
        const size_t other = child.key == right.children[index].key ? index : positionOfKey(right, child.key);
        if (other == right.children.size() || !isSameValue(child, right.children[other])) {
            return false;
        }
    }
    return left.text == right.text;
}

Result<TurnaText> rewritten(const TurnaText& old, const Node& wanted) {
    if (isSameValue(old.root, wanted)) {
        return old;
    }
    Rewriter rewriter(old.text);
    try {
        const std::string& text = rewriter.rewrite(old.root, wanted);
        if (Parsed<Node> root = parseTurnaDocument(text); root && isSameValue(*root, wanted)) {
            return TurnaText{text, std::move(*root)};
        }
    } catch (const Rewriter::Lost&) { // NOLINT(bugprone-empty-catch): refused below, like a result that is wrong
    }
    return failure(
        (rewriter.metAnchor()
             ? translate("ChainDocument",
                         "Line {0} is shared with other places through a YAML anchor. Change it in the text.")
             : translate("ChainDocument", "The file is written in a way that cannot be edited in place at line {0}. "
                                          "Change it in the text."))
            .with(rewriter.line()));
}

} // namespace spillway::gateway

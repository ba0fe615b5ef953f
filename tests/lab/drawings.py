import re


def dangling_references(markup):
    """Symbols and paints that a drawing uses and does not hold."""
    used = re.findall(r'(?:href="|url\()#([\w-]+)', markup)
    return set(used) - set(re.findall(r'\bid="([\w-]+)"', markup))

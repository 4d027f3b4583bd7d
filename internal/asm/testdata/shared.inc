%ifndef INCLUDED
%define INCLUDED 42
%include "shared.inc"
%endif

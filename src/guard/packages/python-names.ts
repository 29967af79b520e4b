/** The standard library's modules, in any of Python 3.8 to 3.14. */
export const STANDARD_MODULES: string[] = `
  _abc abc aifc _aix_support annotationlib antigravity argparse array _ast ast asynchat _asyncio asyncio asyncore
  atexit audioop base64 bdb binascii binhex _bisect bisect _blake2 _bootsubprocess builtins _bz2 bz2 calendar cgi
  cgitb chunk cmath cmd code _codecs codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
  codeop _collections collections _collections_abc _colorize colorsys _compat_pickle compileall _compression
  compression concurrent configparser contextlib _contextvars contextvars copy copyreg cProfile _crypt crypt _csv csv
  _ctypes ctypes _curses curses _curses_panel dataclasses _datetime datetime _dbm dbm _decimal decimal difflib dis
  distutils doctest dummy_threading _elementtree email encodings ensurepip enum errno faulthandler fcntl filecmp
  fileinput fnmatch formatter fractions _frozen_importlib _frozen_importlib_external ftplib _functools functools
  __future__ gc _gdbm genericpath getopt getpass gettext glob graphlib grp gzip _hashlib hashlib _heapq heapq hmac
  html http idlelib imaplib imghdr _imp imp importlib inspect _interpreters _io io ipaddress itertools _json json
  keyword lib2to3 linecache _locale locale logging _lsprof _lzma lzma mailbox mailcap __main__ _markupbase marshal
  math _md5 mimetypes mmap modulefinder _msi msilib msvcrt _multibytecodec _multiprocessing multiprocessing netrc nis
  nntplib nt ntpath nturl2path numbers _opcode opcode _operator operator optparse os ossaudiodev _osx_support
  _overlapped parser pathlib pdb _pickle pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath
  _posixshmem _posixsubprocess pprint profile pstats pty pwd _py_abc py_compile pyclbr _pydatetime _pydecimal pydoc
  pydoc_data pyexpat _pyio _pyrepl _queue queue quopri _random random re readline reprlib resource rlcompleter runpy
  sched _scproxy secrets select selectors _sha1 _sha256 _sha3 _sha512 shelve shlex shutil _signal signal site
  _sitebuiltins smtpd smtplib sndhdr _socket socket socketserver spwd _sqlite3 sqlite3 _sre sre_compile sre_constants
  sre_parse _ssl ssl _stat stat _statistics statistics _string string stringprep _strptime _struct struct subprocess
  sunau symbol _symtable symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios test textwrap this
  _thread threading _threading_local time timeit _tkinter tkinter token _tokenize tokenize tomllib trace traceback
  _tracemalloc tracemalloc tty turtle turtledemo types _typeshed _typing typing unicodedata unittest urllib uu _uuid
  uuid venv _warnings warnings wave _weakref weakref _weakrefset webbrowser _winapi winreg winsound _wmi wsgiref
  xdrlib xml xmlrpc zipapp zipfile zipimport zlib _zoneinfo zoneinfo`
  .trim()
  .split(/\s+/);

/** Distributions whose modules are not named after them, as `distribution=module,module`. */
const RENAMED = `
  pyyaml=yaml,_yaml pillow=PIL opencv-python=cv2 opencv-contrib-python=cv2 opencv-python-headless=cv2
  opencv-contrib-python-headless=cv2 scikit-learn=sklearn scikit-image=skimage beautifulsoup4=bs4
  python-dateutil=dateutil python-dotenv=dotenv pyjwt=jwt attrs=attr setuptools=pkg_resources,_distutils_hack
  pytest=_pytest,py matplotlib=mpl_toolkits,pylab matplotlib-base=mpl_toolkits,pylab protobuf=google grpcio=grpc
  grpcio-tools=grpc_tools grpcio-status=grpc_status grpcio-health-checking=grpc_health
  grpcio-reflection=grpc_reflection googleapis-common-protos=google google-api-python-client=googleapiclient,apiclient
  pymongo=bson,gridfs mysqlclient=MySQLdb mysql-connector-python=mysql pycryptodome=Crypto pycrypto=Crypto
  pycryptodomex=Cryptodome pyopenssl=OpenSSL pynacl=nacl dnspython=dns gitpython=git pygithub=github pymupdf=fitz
  pyserial=serial pyusb=usb pyzmq=zmq pygobject=gi pycairo=cairo pyopengl=OpenGL wxpython=wx pysocks=socks,sockshandler
  pywin32=win32api,win32com,win32con,win32event,win32file,win32gui,win32process,win32security,pythoncom,pywintypes
  pyobjc=objc,AppKit,Foundation,Quartz djangorestframework=rest_framework django-filter=django_filters
  djangorestframework-simplejwt=rest_framework_simplejwt django-cors-headers=corsheaders
  django-oauth-toolkit=oauth2_provider social-auth-app-django=social_django websocket-client=websocket
  discord-py=discord python-telegram-bot=telegram pytelegrambotapi=telebot slackclient=slack paho-mqtt=paho
  cassandra-driver=cassandra apache-airflow=airflow python-consul=consul argon2-cffi=argon2 biopython=Bio
  imbalanced-learn=imblearn umap-learn=umap pytorch=torch pytorch-lightning=lightning openai-whisper=whisper
  scikit-optimize=skopt scikit-build=skbuild pywavelets=pywt pyshp=shapefile gdal=osgeo pytables=tables
  vtk=vtkmodules cython=pyximport ipython=IPython pyinstaller=PyInstaller pytest-xdist=xdist
  factory-boy=factory vcrpy=vcr pyhamcrest=hamcrest markdown-it-py=markdown_it pdfminer-six=pdfminer fpdf2=fpdf
  python-levenshtein=Levenshtein speechrecognition=speech_recognition strawberry-graphql=strawberry
  graphql-core=graphql toolz=tlz future=past
  msgpack-python=msgpack mypy=mypyc black=blib2to3 tortoise-orm=tortoise
  pyhumps=humps absl-py=absl dm-tree=tree py-cpuinfo=cpuinfo antlr4-python3-runtime=antlr4
  snowflake-connector-python=snowflake psycopg2-binary=psycopg2`;

export const MODULES_OF: ReadonlyMap<string, string[]> = new Map(
  RENAMED.trim()
    .split(/\s+/)
    .map((pair) => [pair.replace(/=.*/, ""), pair.replace(/.*=/, "").split(",")]),
);

/** Packages that many distributions share, each of them named after it. */
export const NAMESPACES: string[] =
  "google azure opentelemetry zope jaraco backports ruamel sphinxcontrib aws-cdk llama-index databricks snowflake nvidia".split(
    " ",
  );
